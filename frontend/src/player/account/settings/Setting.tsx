import "./Setting.css";
import type { ComponentChildren } from "preact";

/** One line of a card: what it is, how it stands, and the button that changes it. */
export function Setting({
  name,
  value,
  children,
}: {
  name: string;
  value: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="setting">
      <div>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p class="soft small">{value}</p>
      </div>
      {children}
    </div>
  );
}
