/** Calendar dates like `2027-01-05`, which have no time zone. */

const dateOf = (year: number, month: number, day: number) => new Date(Date.UTC(year, month - 1, day));
const text = (date: Date) => date.toISOString().slice(0, 10);
const parts = (date: string) => date.split("-").map(Number) as [number, number, number];

/** The first day of the month that lies `offset` months from this date's. */
export function monthStart(date: string, offset = 0) {
  const [year, month] = parts(date);
  return text(dateOf(year, month + offset, 1));
}

/** The whole weeks that cover a month. `firstWeekday` is 0 for Monday. */
export function weeksOf(date: string, firstWeekday: number): string[][] {
  const [year, month] = parts(date);
  const lead = (dateOf(year, month, 1).getUTCDay() + 13 - firstWeekday) % 7;
  const length = Math.ceil((lead + dateOf(year, month + 1, 0).getUTCDate()) / 7);
  return Array.from({ length }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => text(dateOf(year, month, 1 - lead + week * 7 + day))),
  );
}
