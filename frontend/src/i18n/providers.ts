import { texts } from "@/i18n";

export const t = texts("providers", {
  en: {
    or: "or",
    continueWith: (name: string) => `Continue with ${name}`,
    failedTitle: "That didn’t go through",
    failed: "The service could not vouch for you, or the attempt took too long. Try again.",
    cancelled: "You called it off. Nothing has changed.",
    email_missing: "The service did not share your email. Allow it, or create an account with a password.",
    email_taken: "An account here already has that email. Sign in to it, then link the service in its settings.",
    connected_other: "That identity is already linked to another account here.",
    unreachable: "We can’t reach that service just now. Try again later, or use a password.",
  },
  ar: {
    or: "أو",
    continueWith: (name) => `المتابعة بحساب ${name}`,
    failedTitle: "لم تكتمل العملية",
    failed: "لم تؤكّد الخدمة هويتك، أو طالت المحاولة فانتهت مهلتها. حاول مجددًا.",
    cancelled: "ألغيت العملية، ولم يتغيّر شيء.",
    email_missing: "لم تشارك الخدمة بريدك معنا. اسمح لها بذلك، أو أنشئ حسابًا بكلمة مرور.",
    email_taken: "لهذا البريد حساب عندنا. سجّل دخولك إليه، ثم اربط الخدمة من إعداداته.",
    connected_other: "هذه الهوية مربوطة بحساب آخر عندنا.",
    unreachable: "تعذّر الوصول إلى الخدمة الآن. حاول لاحقًا، أو استخدم كلمة المرور.",
  },
});
