import "./States.css";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { ApiError } from "@/api/client";
import { site } from "@/boot";
import { common } from "@/i18n/common";
import { Button, LinkButton } from "./Button";
import { Lantern } from "./Lantern";

export function Loading() {
  return (
    <div class="state state-loading" role="status">
      <Lantern size={3.5} />
      <span class="visually-hidden">{common.loading}</span>
    </div>
  );
}

interface EmptyStateProps {
  title: string;
  text?: string;
  icon?: LucideIcon;
  /** 1 where the state is the whole page. */
  level?: 1 | 2;
  /** What to do about it: a button or two. */
  children?: ComponentChildren;
}

export function EmptyState({ title, text, icon: Icon, level = 2, children }: EmptyStateProps) {
  const Heading = `h${level}` as const;
  return (
    <div class="state">
      {Icon ? (
        <span class="state-icon">
          <Icon />
        </span>
      ) : (
        <Lantern size={5} lit={false} />
      )}
      <Heading>{title}</Heading>
      {text && <p class="soft">{text}</p>}
      {children && <div class="row">{children}</div>}
    </div>
  );
}

export function ErrorState({ error, retry }: { error: ApiError; retry?: () => void }) {
  return (
    <div role="alert">
      <EmptyState title={error.kind === "offline" ? common.offlineTitle : common.errorTitle} text={error.message}>
        {retry && <Button onClick={() => retry()}>{common.retry}</Button>}
      </EmptyState>
    </div>
  );
}

export function NotFound() {
  return (
    <EmptyState level={1} title={common.notFoundTitle} text={common.notFound}>
      <LinkButton variant="primary" href={`/${site.slug}/`}>
        {common.game}
      </LinkButton>
    </EmptyState>
  );
}

interface LoadedProps<Data> {
  query: { data?: Data; error?: ApiError; refetch: () => void };
  children: (data: Data) => ComponentChildren;
}

/** A query's loading, offline and error states, and then its data. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return <>{children(query.data)}</>;
  return query.error ? <ErrorState error={query.error} retry={query.refetch} /> : <Loading />;
}
