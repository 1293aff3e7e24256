import { texts } from "@/i18n";

export const t = texts("prizeLinks", {
  en: {
    prize: "This week’s prize",
    honour: "Who will win the week?",
    won: "You won!",
    claim: "Claim your prize",
    invite: "Invite friends",
    earns: (points: string) => `${points} for each who joins`,
    together: "It is more fun together",
  },
  ar: {
    prize: "جائزة الأسبوع",
    honour: "من سيفوز بالأسبوع؟",
    won: "لقد فزت!",
    claim: "اطلب جائزتك",
    invite: "ادعُ أصدقاءك",
    earns: (points) => `${points} عن كل صديق ينضم`,
    together: "اللعب معهم أمتع",
  },
});
