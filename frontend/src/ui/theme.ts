import { signal } from "@preact/signals";

export type Theme = "auto" | "light" | "dark";

const root = document.documentElement;
export const theme = signal((root.dataset.theme ?? "auto") as Theme);

export const isDark = () =>
  theme.value === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme.value === "dark";

export function setTheme(choice: Theme) {
  theme.value = root.dataset.theme = choice;
  // biome-ignore lint/suspicious/noDocumentCookie: the server reads it to paint the right theme first, also over plain HTTP.
  document.cookie = `theme=${choice}; path=/; max-age=31536000; samesite=lax`;
}
