import "./Emblem.css";
import type { LucideIcon } from "lucide-preact";

/** An icon on a lit eight-pointed star, to head a card. */
export const Emblem = ({ icon: Icon }: { icon: LucideIcon }) => (
  <span class="emblem">
    <Icon />
  </span>
);
