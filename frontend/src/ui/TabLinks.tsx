import "./Tabs.css";
import { useLocation } from "preact-iso/router";

/** Looks like `<Tabs>`, for views that each have an address. */
export function TabLinks({ label, links }: { label: string; links: { href: string; label: string }[] }) {
  const { path } = useLocation();
  return (
    <nav class="tabs tabs-wide" aria-label={label}>
      {links.map((link) => (
        <a key={link.href} href={link.href} aria-current={link.href === path ? "page" : undefined}>
          {link.label}
        </a>
      ))}
    </nav>
  );
}
