import "./Card.css";
import type { ComponentChildren } from "preact";

interface CardProps {
  title?: ComponentChildren;
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, actions, class: extra = "", children }: CardProps) {
  return (
    <section class={`card ${extra}`}>
      {(title || actions) && (
        <div class="row spread">
          {title && <h2>{title}</h2>}
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
