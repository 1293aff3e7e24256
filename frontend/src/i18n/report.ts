import { texts } from "@/i18n";

export const t = texts("report", {
  en: {
    title: "What is wrong with it?",
    WRONG_KEY: "The answer is wrong",
    AMBIGUOUS: "It is unclear, or has several answers",
    WORDING: "It has a typo or poor wording",
    OFFENSIVE: "It is offensive",
    OTHER: "Something else",
    comment: "Tell the editors more",
    send: "Send the report",
    thanks: "Thank you. The editors will look into it.",
  },
  ar: {
    title: "ما المشكلة في السؤال؟",
    WRONG_KEY: "الإجابة المعتمدة خاطئة",
    AMBIGUOUS: "غامض، أو له أكثر من إجابة",
    WORDING: "فيه خطأ في الإملاء أو الصياغة",
    OFFENSIVE: "مسيء أو غير لائق",
    OTHER: "سبب آخر",
    comment: "تفاصيل للمحررين",
    send: "أرسل البلاغ",
    thanks: "شكرًا لك. سيراجع المحررون السؤال.",
  },
});
