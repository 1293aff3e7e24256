import { texts } from "@/i18n";

export const t = texts("workspace", {
  en: {
    hostTitle: "Host your own game",
    hostSignIn: "Sign in to write quizzes and play them with a class, a team or your family.",
    notAHostTitle: "This account can’t host",
    notAHost: "Ask an admin of this site if you would like to.",
    signInTitle: "Sign in to go on",
    administration: "Administration",
    allPages: "All pages",
  },
  ar: {
    hostTitle: "استضف لعبتك",
    hostSignIn: "سجّل دخولك لتكتب مسابقاتك وتلعبها مع طلابك أو زملائك أو عائلتك.",
    notAHostTitle: "الاستضافة غير متاحة لهذا الحساب",
    notAHost: "اطلبها من مدير الموقع إن أردت.",
    signInTitle: "سجّل دخولك للمتابعة",
    administration: "الإدارة",
    allPages: "كل الصفحات",
  },
});
