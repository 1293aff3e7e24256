import { useServerNow } from "@/api/clock";
import { formatMoment, formatNumber } from "@/i18n";
import { t } from "@/i18n/today";

export function Countdown({ until }: { until: string }) {
  const seconds = Math.max(0, Math.ceil((Date.parse(until) - useServerNow()) / 1000));
  const units = [
    [t.hours, Math.floor(seconds / 3600)],
    [t.minutes, Math.floor(seconds / 60) % 60],
    [t.seconds, seconds % 60],
  ] as const;
  return (
    <div class="countdown" role="timer" title={formatMoment(until)}>
      <p class="soft small">{t.nextSet}</p>
      <p class="countdown-units" dir="ltr">
        {units.map(([unit, count]) => (
          <span key={unit}>
            <b>{formatNumber(count, { minimumIntegerDigits: 2 })}</b> {unit}
          </span>
        ))}
      </p>
    </div>
  );
}
