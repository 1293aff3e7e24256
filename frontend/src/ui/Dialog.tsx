import "./Dialog.css";
import { X } from "lucide-preact";
import { type ComponentChildren, render } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common } from "@/i18n/common";
import { Button, IconButton } from "./Button";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is rendered: `{isOpen && <Dialog …>}`. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => void setTimeout(() => document.activeElement === document.body && opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "dialog dialog-wide" : "dialog"} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <IconButton class="dialog-close" label={common.close} icon={X} onClick={onClose} />
    </dialog>
  );
}

export const DialogActions = ({ children }: { children: ComponentChildren }) => (
  <div class="dialog-actions">{children}</div>
);

interface Question {
  title: string;
  text?: string;
  /** The verb on the button that agrees. */
  action: string;
  danger?: boolean;
}

/** `if (await confirm({ title, action: common.delete, danger: true })) …` */
export function confirm({ title, text, action, danger }: Question): Promise<boolean> {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => () => {
      render(null, holder);
      holder.remove();
      resolve(agreed);
    };
    render(
      <Dialog title={title} onClose={answer(false)}>
        {text && <p class="soft">{text}</p>}
        <DialogActions>
          <Button onClick={answer(false)}>{common.cancel}</Button>
          <Button variant={danger ? "danger" : "primary"} onClick={answer(true)}>
            {action}
          </Button>
        </DialogActions>
      </Dialog>,
      holder,
    );
  });
}
