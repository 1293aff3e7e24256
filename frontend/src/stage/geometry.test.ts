import { expect, test } from "vitest";
import { fitLabel, sectorsOf } from "./geometry";

const widthOf = (text: string) => text.length / 2;

test("a sector's angle follows its weight, and weight 0 has none", () => {
  const sectors = sectorsOf([1, 0, 3].map((weight) => ({ label: "", weight })));
  expect(sectors.map(({ index, from, to }) => [index, from, to])).toEqual([
    [0, 0, 0.25],
    [2, 0.25, 1],
  ]);
});

test("a long label wraps between words, in order, and a short one stays whole", () => {
  const long = "رحلة عائلية إلى جزر المالديف مدة أسبوعين";
  const { lines } = fitLabel(long, 1 / 6, widthOf);
  expect(lines.length).toBeGreaterThan(1);
  expect(lines.join(" ")).toBe(long);
  expect(fitLabel("خصم 50%", 1 / 6, widthOf).lines).toEqual(["خصم 50%"]);
});
