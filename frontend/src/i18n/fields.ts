import { texts } from "@/i18n";

export const t = texts("fields", {
  en: {
    showPassword: "Show the password",
    notANumber: "Write a number.",
    notWhole: "Write a whole number.",
    atLeast: (least: string) => `The least is ${least}.`,
    atMost: (most: string) => `The most is ${most}.`,
    chooseImage: "Choose an image",
    replaceImage: "Replace",
    removeImage: "Remove",
  },
  ar: {
    showPassword: "إظهار كلمة المرور",
    notANumber: "اكتب رقمًا.",
    notWhole: "اكتب عددًا صحيحًا.",
    atLeast: (least) => `الحد الأدنى ${least}.`,
    atMost: (most) => `الحد الأقصى ${most}.`,
    chooseImage: "اختر صورة",
    replaceImage: "استبدال",
    removeImage: "إزالة",
  },
});
