import "./Rows.css";
import type { ComponentChildren } from "preact";

/** A ruled list of `<Row>` for a card. Unlike a table, it fits a phone. */
export const Rows = ({ children }: { children: ComponentChildren }) => <ul class="rows plain-list">{children}</ul>;

export const Row = ({ action, children }: { action?: ComponentChildren; children: ComponentChildren }) => (
  <li>
    <div class="rows-text">{children}</div>
    {action}
  </li>
);
