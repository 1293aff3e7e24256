import { unlinkProvider } from "@/api/auth";
import { useAction } from "@/api/mutate";
import { isolate } from "@/i18n";
import { t } from "@/i18n/accountSettings";
import { Button } from "@/ui/Button";
import { toast } from "@/ui/Toast";
import { ProviderForm } from "../../auth/Providers";
import type { Account } from "./operations";
import { Setting } from "./Setting";

interface ProviderSettingProps {
  provider: { id: string; name: string };
  account: Account;
  onChanged: () => void;
}

export function ProviderSetting({ provider: { id, name }, account, onChanged }: ProviderSettingProps) {
  const link = account.signInLinks.find(({ provider }) => provider === id);
  const unlink = useAction(unlinkProvider);
  async function remove(uid: string) {
    const { code, message } = await unlink.run(id, uid);
    if (message) toast(code === "no_password" ? t.onlyWayIn : message, { tone: "bad" });
    else onChanged();
  }
  return (
    <Setting name={name} value={link ? t.linked : t.notLinked}>
      {link ? (
        <Button
          size="small"
          aria-label={`${t.unlink} ${isolate(name)}`}
          busy={unlink.busy}
          onClick={() => remove(link.uid)}
        >
          {t.unlink}
        </Button>
      ) : (
        <ProviderForm provider={id} process="connect" next={location.pathname}>
          <Button size="small" type="submit" aria-label={`${t.link} ${isolate(name)}`}>
            {t.link}
          </Button>
        </ProviderForm>
      )}
    </Setting>
  );
}
