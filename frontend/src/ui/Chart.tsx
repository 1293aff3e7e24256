import "./Chart.css";
import { formatNumber } from "@/i18n";

interface ChartProps {
  label: string;
  kind?: "bar" | "line";
  points: readonly { label: string; value: number }[];
  /** The top of the scale; by default the largest value. */
  max?: number;
  format?: (value: number) => string;
}

/** One series, running with the text's direction. A screen reader gets it as a list. */
export function Chart({ label, kind = "bar", points, max, format = formatNumber }: ChartProps) {
  const top = max ?? Math.max(1, ...points.map(({ value }) => value));
  const y = (value: number) => 100 - (100 * value) / top;
  const line = points.map(({ value }, index) => `${index + 0.5},${y(value)}`).join(" ");
  const captions = points.length <= 7 ? points : [points[0], points[points.length >> 1], points.at(-1)];
  return (
    <figure class="chart" aria-label={label}>
      <div class="chart-scale" aria-hidden="true">
        <span>{format(top)}</span>
        <span>{format(0)}</span>
      </div>
      <svg class="mirrored" viewBox={`0 0 ${points.length || 1} 100`} preserveAspectRatio="none" aria-hidden="true">
        {kind === "line" && <polygon points={`0.5,100 ${line} ${points.length - 0.5},100`} />}
        {kind === "line" && <polyline points={line} />}
        {points.map((point, index) => (
          <g key={index}>
            <title>{`${point.label}: ${format(point.value)}`}</title>
            <rect class="chart-column" x={index} width="1" height="100" />
            {kind === "bar" && <rect x={index + 0.15} y={y(point.value)} width="0.7" height={100 - y(point.value)} />}
          </g>
        ))}
      </svg>
      <div class="chart-captions" data-each={captions === points} aria-hidden="true">
        {captions.map((point, index) => (
          <span key={index}>{point?.label}</span>
        ))}
      </div>
      <ul class="visually-hidden">
        {points.map((point, index) => (
          <li key={index}>{`${point.label}: ${format(point.value)}`}</li>
        ))}
      </ul>
    </figure>
  );
}
