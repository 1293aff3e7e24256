import "./games.css";
import { t } from "@/i18n/play";
import { Badge } from "@/ui/Badge";
import { hasKey, type Slide } from "./fragments";

export function SlideHead({ slide }: { slide: Slide }) {
  return (
    <div class="slide-head">
      <div class="row">
        {slide.pointsMultiplier === 2 && slide.kind !== "POLL" && <Badge tone="accent">{t.double}</Badge>}
        {slide.pointsMultiplier === 0 && hasKey(slide) && <Badge>{t.noPoints}</Badge>}
        {slide.kind === "MULTI_SELECT" && <Badge tone="info">{t.pickAll}</Badge>}
      </div>
      <h1 dir="auto" data-long={slide.text.length > 140}>
        {slide.text}
      </h1>
      {slide.imageUrl && <img src={slide.imageUrl} alt={slide.imageAlt} />}
    </div>
  );
}
