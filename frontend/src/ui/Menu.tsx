import "./Menu.css";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./Button";

/** A button that opens a short list of plain `<a>` and `<button>` children. */
export function Menu({ label, icon, children }: { label: string; icon: LucideIcon; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isOpen) return;
    const opener = menu.current?.querySelector("button");
    const listening = new AbortController();
    const closeUnlessOpener = (event: Event) => event.composedPath().includes(opener as Node) || setOpen(false);
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      setOpen(false);
      opener?.focus();
    };
    addEventListener("click", closeUnlessOpener, listening);
    addEventListener("keydown", closeOnEscape, listening);
    return () => listening.abort();
  }, [isOpen]);
  return (
    <div class="menu" ref={menu}>
      <IconButton label={label} icon={icon} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && <div class="menu-list">{children}</div>}
    </div>
  );
}
