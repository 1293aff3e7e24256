import type { ComponentChildren } from "preact";
import { changePassword } from "@/api/auth";
import { type ActionState, mutate, useAction, useMutation } from "@/api/mutate";
import { accountChanged } from "@/api/session";
import { t } from "@/i18n/accountSettings";
import { t as auth } from "@/i18n/auth";
import { common } from "@/i18n/common";
import { sitePath } from "@/routing";
import { Button } from "@/ui/Button";
import { Dialog, DialogActions } from "@/ui/Dialog";
import { PasswordField, TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { toast } from "@/ui/Toast";
import { EmailField, NewPasswordField } from "../../auth/fields";
import { sendConfirmation } from "../ConfirmationNotice";
import { type Account, AccountDelete, DisplayNameUpdate, EmailChange } from "./operations";

type Value = (name: string) => string;

export interface ChangeProps {
  account: Account;
  onClose: () => void;
  onChanged: () => void;
}

interface FormDialogProps {
  title: string;
  action: ActionState;
  onSubmit: (value: Value) => void;
  onClose: () => void;
  /** The verb of a change that cannot be undone. */
  danger?: string;
  children: ComponentChildren;
}

function FormDialog({ title, action, onSubmit, onClose, danger, children }: FormDialogProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} onSubmit={onSubmit}>
        {children}
        <DialogActions>
          <Button onClick={onClose}>{common.cancel}</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} busy={action.busy}>
            {danger ?? common.save}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

const OwnerProof = ({ account }: { account: Account }) =>
  account.hasPassword ? (
    <PasswordField name="password" label={t.currentPassword} autocomplete="current-password" />
  ) : (
    <TextField name="password" label={t.typeUsername} autocomplete="off" autocapitalize="none" required />
  );

export function NameDialog({ account, onClose, onChanged }: ChangeProps) {
  const rename = useMutation(DisplayNameUpdate);
  async function save(value: Value) {
    if ((await rename.run({ displayName: value("displayName") })).ok) onChanged();
  }
  return (
    <FormDialog title={t.changeName} action={rename} onSubmit={save} onClose={onClose}>
      <TextField
        name="displayName"
        label={auth.displayName}
        hint={t.nameHint}
        defaultValue={account.displayName}
        autocomplete="nickname"
      />
    </FormDialog>
  );
}

export function EmailDialog({ account, onClose, onChanged }: ChangeProps) {
  const change = useMutation(EmailChange);
  async function save(value: Value) {
    const { payload } = await change.run({ input: { email: value("email"), password: value("password") } });
    if (!payload?.account) return;
    const { email, pendingEmail, needsEmailConfirmation } = payload.account;
    onChanged();
    if (pendingEmail || needsEmailConfirmation) sendConfirmation(pendingEmail ?? email);
  }
  return (
    <FormDialog title={t.changeEmail} action={change} onSubmit={save} onClose={onClose}>
      <EmailField hint={account.pendingEmail ? t.callOffHint : auth.emailHint} />
      <OwnerProof account={account} />
    </FormDialog>
  );
}

export function PasswordDialog({ account: { hasPassword }, onClose, onChanged }: ChangeProps) {
  const change = useAction(changePassword);
  async function save(value: Value) {
    const { ok } = await change.run({
      current_password: hasPassword ? value("current_password") : undefined,
      new_password: value("new_password"),
    });
    if (!ok) return;
    onChanged();
    toast(auth.passwordChanged);
  }
  return (
    <FormDialog
      title={hasPassword ? t.changePassword : t.setPassword}
      action={change}
      onSubmit={save}
      onClose={onClose}
    >
      {hasPassword && (
        <PasswordField name="current_password" label={t.currentPassword} autocomplete="current-password" />
      )}
      <NewPasswordField name="new_password" label={auth.newPassword} />
    </FormDialog>
  );
}

export function DeleteDialog({ account, onClose }: ChangeProps) {
  const remove = useAction(async (value: Value) => {
    const outcome = await mutate(AccountDelete, { password: value("password") });
    return outcome.ok ? accountChanged(sitePath("/")) : outcome;
  });
  return (
    <FormDialog title={t.deleteTitle} action={remove} onSubmit={remove.run} onClose={onClose} danger={t.deleteForGood}>
      <p class="soft">{t.deleteWarning}</p>
      <OwnerProof account={account} />
    </FormDialog>
  );
}
