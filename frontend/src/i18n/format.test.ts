import { expect, test, vi } from "vitest";
import { parseNumber } from "./format";

async function inLanguage(language: string) {
  vi.resetModules();
  vi.doMock("@/boot", () => ({ site: { language } }));
  return { ...(await import("./index")), ...(await import("./common")) };
}

test.each([
  ["١٩٦٩", 1969],
  ["۱۲", 12],
  ["٣٫١٤", 3.14],
  ["3,5", 3.5],
  ["1,000", 1000],
  ["١٬٠٠٠", 1000],
  [" −5 ", -5],
  ["", null],
  ["-", null],
  ["1e3", null],
  ["1.2.3", null],
])("reads %j as the number %j", (text, number) => {
  expect(parseNumber(text)).toBe(number);
});

test("Arabic counts take their six forms", async () => {
  const { common } = await inLanguage("ar");
  expect([0, 1, 2, 3, 11, 100].map(common.days)).toEqual([
    "0 يوم",
    "يوم واحد",
    "يومان",
    "3 أيام",
    "11 يومًا",
    "100 يوم",
  ]);
});

test("a regional Arabic has Arabic texts and its own digits", async () => {
  const { common } = await inLanguage("ar-EG");
  expect(common.points(5)).toBe("٥ نقاط");
});

test("a language without texts falls back to English", async () => {
  const { common, label, loadLanguage } = await inLanguage("sw");
  await loadLanguage();
  expect([common.save, label({ en: "Today", ar: "اليوم" })]).toEqual(["Save", "Today"]);
});
