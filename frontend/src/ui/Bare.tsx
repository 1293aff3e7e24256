import "./Bare.css";
import type { ComponentChildren } from "preact";

/** A page with no header and no navigation, as tall as the screen. */
export function Bare({ children }: { children: ComponentChildren }) {
  return (
    <main id="main" class="bare sky" tabIndex={-1}>
      {children}
    </main>
  );
}
