import { KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { changePassword } from "@/api/auth";
import { useAction } from "@/api/mutate";
import { t } from "@/i18n/account";
import { t as auth } from "@/i18n/auth";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { PasswordField } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { toast } from "@/ui/Toast";
import { NewPasswordField } from "../auth/fields";

function PasswordDialog({ onClose }: { onClose: () => void }) {
  const change = useAction(changePassword);
  async function save(value: (name: string) => string) {
    const { ok } = await change.run({
      current_password: value("current_password"),
      new_password: value("new_password"),
    });
    if (!ok) return;
    onClose();
    toast(auth.passwordChanged);
  }
  return (
    <Dialog title={t.changePassword} onClose={onClose}>
      <Form action={change} onSubmit={save}>
        <PasswordField name="current_password" label={t.currentPassword} autocomplete="current-password" />
        <NewPasswordField name="new_password" label={auth.newPassword} />
        <Button type="submit" variant="primary" busy={change.busy}>
          {auth.savePassword}
        </Button>
      </Form>
    </Dialog>
  );
}

export function PasswordChange() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={KeyRound} onClick={() => setOpen(true)}>
        {t.changePassword}
      </Button>
      {isOpen && <PasswordDialog onClose={() => setOpen(false)} />}
    </>
  );
}
