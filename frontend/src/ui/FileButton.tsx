import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

type FileButtonProps = ComponentProps<typeof Button> & { accept?: string; onFile: (file: File) => void };

export function FileButton({ accept, onFile, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  }
  return (
    <>
      <input ref={picker} type="file" accept={accept} hidden onChange={take} />
      <Button {...button} onClick={() => picker.current?.click()} />
    </>
  );
}
