import "./Button.css";
import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";

interface Look {
  variant?: "primary" | "secondary" | "ghost" | "danger";
  size?: "small" | "medium" | "large";
  icon?: LucideIcon;
  /** Fills the line. */
  wide?: boolean;
  class?: string;
}

const classOf = ({ variant = "secondary", size = "medium", wide, class: extra = "" }: Look) =>
  `button button-${variant} button-${size} ${wide ? "button-wide" : ""} ${extra}`;

type ButtonProps = Look & Omit<ComponentProps<"button">, keyof Look> & { busy?: boolean };

export function Button({
  variant,
  size,
  wide,
  icon: Icon,
  busy,
  class: extra,
  children,
  onClick,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      class={classOf({ variant, size, wide, class: extra })}
      // Not `disabled`, which would drop the keyboard's focus.
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span class="button-spinner" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

type LinkProps = Look & Pick<ComponentProps<"a">, "children" | "target" | "rel" | "download" | "onClick">;

export function LinkButton({
  variant,
  size,
  wide,
  icon: Icon,
  class: extra,
  children,
  ...rest
}: LinkProps & { href: string }) {
  return (
    <a class={classOf({ variant, size, wide, class: extra })} {...rest}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}

export function IconButton({ label, class: extra = "", ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="ghost" class={`button-icon ${extra}`} aria-label={label} title={label} {...rest} />;
}
