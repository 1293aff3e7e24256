import "./AuthCard.css";
import type { ComponentChildren } from "preact";
import { useTitle } from "@/routing";
import { Card } from "@/ui/Card";
import { Lantern } from "@/ui/Lantern";

interface AuthCardProps {
  title: string;
  lead?: string;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function AuthCard({ title, lead, footer, children }: AuthCardProps) {
  useTitle(title);
  return (
    <div class="auth stack">
      <div class="centered">
        <Lantern size={3.5} />
        <h1>{title}</h1>
        {lead && <p class="soft">{lead}</p>}
      </div>
      <Card>{children}</Card>
      {footer && <p class="centered soft">{footer}</p>}
    </div>
  );
}
