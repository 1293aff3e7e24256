import { texts } from ".";

export const t = texts("reminders", {
  en: {
    title: "Reminders",
    intro: "Notify me on this device when:",
    setOpen: "The day's questions open",
    flameAtRisk: "My flame ends in a few hours",
    prizeWon: "I win the weekly prize",
    hint: "Get a notification when new questions open, and before your flame ends.",
    remindMe: "Remind me",
    turnedOn: "Reminders are on. You can change them in your account.",
    blocked: "Notifications are not allowed for this site. Allow them in your browser's settings, then try again.",
    noService: "The browser could not set up notifications. A private window may be the cause.",
    needsInstall: "On an iPhone or iPad, add the app to your Home Screen first, then turn reminders on from there.",
    needsHttps: "Reminders need the site to be opened over HTTPS, outside a private window.",
    unsupported: "This browser cannot show reminders.",
  },
  ar: {
    title: "التذكيرات",
    intro: "نبّهني على هذا الجهاز حين:",
    setOpen: "تُفتح أسئلة اليوم",
    flameAtRisk: "توشك شعلتي أن تنطفئ",
    prizeWon: "أفوز بجائزة الأسبوع",
    hint: "يصلك إشعار حين تُفتح أسئلة جديدة، وقبل أن تنطفئ شعلتك.",
    remindMe: "ذكّرني",
    turnedOn: "فعّلنا التذكيرات، ويمكنك تغييرها من حسابك.",
    blocked: "الإشعارات غير مسموح بها لهذا الموقع. اسمح بها من إعدادات المتصفح ثم حاول مجددًا.",
    noService: "تعذّر على المتصفح تفعيل الإشعارات، وقد يكون السبب التصفّح الخاص.",
    needsInstall: "على iPhone وiPad، أضف التطبيق إلى الشاشة الرئيسية أولًا، ثم فعّل التذكيرات منه.",
    needsHttps: "تحتاج التذكيرات إلى فتح الموقع عبر HTTPS وخارج التصفّح الخاص.",
    unsupported: "هذا المتصفح لا يدعم التذكيرات.",
  },
});
