import "./Providers.css";
import type { ComponentChildren } from "preact";
import { csrfToken } from "@/api/client";
import { graphql } from "@/api/graphql";
import { useQuery } from "@/api/useQuery";
import { isolate } from "@/i18n";
import { t } from "@/i18n/providers";
import { sitePath } from "@/routing";
import { Button } from "@/ui/Button";
import { nextUrl } from "./next";

const ProvidersQuery = graphql(`query SignInProviders { signInProviders { id name } }`);

interface ProviderFormProps {
  provider: string;
  /** `connect` adds the provider to the account that is signed in. */
  process: "login" | "connect";
  next: string;
  children: ComponentChildren;
}

/** A real form, as the browser itself must follow allauth's redirect to the provider. */
export function ProviderForm({ provider, process, next, children }: ProviderFormProps) {
  const callback = sitePath(`/provider?next=${encodeURIComponent(next)}`);
  const fields = { provider, process, callback_url: callback, csrfmiddlewaretoken: csrfToken() };
  return (
    <form method="post" action="/_allauth/browser/v1/auth/provider/redirect">
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}

/** A button for each provider that the operator has turned on. */
export function ProviderSignIn() {
  const providers = useQuery(ProvidersQuery, {}).data?.signInProviders;
  if (!providers?.length) return null;
  return (
    <>
      <p class="providers-or soft small">{t.or}</p>
      {providers.map(({ id, name }) => (
        <ProviderForm key={id} provider={id} process="login" next={nextUrl(location.search)}>
          <Button type="submit" wide>
            {t.continueWith(isolate(name))}
          </Button>
        </ProviderForm>
      ))}
    </>
  );
}
