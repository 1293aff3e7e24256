import { expect, test } from "vitest";
import { nextUrl } from "./next";

test.each([
  ["?next=%2Fen%2Fhost%2Fquizzes%3Fpage%3D2", "/en/host/quizzes?page=2"],
  ["?next=https://example.org/en/", "/en/"],
  ["?next=//example.org", "/en/"],
  ["", "/en/"],
])("after signing in at %j, goes to %s", (search, url) => {
  expect(nextUrl(search)).toBe(url);
});
