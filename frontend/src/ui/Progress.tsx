import "./Progress.css";
import type { Tone } from "./Badge";

/** With no `value` it shows work of unknown length. */
export function Progress({
  label,
  value,
  max = 1,
  tone,
}: {
  label: string;
  value?: number;
  max?: number;
  tone?: Tone;
}) {
  return (
    <div
      class={tone ? `progress tone-${tone}` : "progress progress-accent"}
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <div style={value === undefined ? undefined : { inlineSize: `${max ? (100 * value) / max : 0}%` }} />
    </div>
  );
}
