import { texts } from "@/i18n";

/** Apart from the dialog's texts, as Today loads this with its first question. */
export const t = texts("reportButton", {
  en: { report: "Report this question", reported: "Reported" },
  ar: { report: "أبلغ عن السؤال", reported: "تم الإبلاغ" },
});
