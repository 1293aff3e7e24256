import { formatDate } from "@/i18n";

/** The API's `Weekday`, in order. */
export const WEEKDAYS = ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"] as const;

// 2024 began on a Monday.
export const weekdayName = (weekday: (typeof WEEKDAYS)[number]) =>
  formatDate(`2024-01-0${WEEKDAYS.indexOf(weekday) + 1}`, { weekday: "long" });
