import "./Stat.css";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { formatNumber } from "@/i18n";

/** A row of `<Stat>` figures. */
export const Stats = ({ children }: { children: ComponentChildren }) => <dl class="stats">{children}</dl>;

export function Stat({ label, value, icon: Icon }: { label: string; value: number | string; icon?: LucideIcon }) {
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd>
        {Icon && <Icon />}
        {typeof value === "number" ? formatNumber(value) : value}
      </dd>
    </div>
  );
}
