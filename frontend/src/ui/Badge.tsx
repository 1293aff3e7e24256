import "./Badge.css";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

export type Tone = "plain" | "accent" | "good" | "bad" | "warn" | "info";

export function Badge({
  tone = "plain",
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ComponentChildren;
}) {
  return (
    <span class={`badge tone-${tone}`}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
