import "./CopyField.css";
import { Copy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "@/i18n/fields";
import { IconButton } from "./Button";
import { copyText } from "./clipboard";
import { Field, type FieldProps } from "./Field";

/** An address or a secret to take elsewhere. The children are further buttons. */
export function CopyField({ value, children, ...field }: FieldProps & { value: string; children?: ComponentChildren }) {
  return (
    <Field {...field}>
      {(control) => (
        <div class="copy-field">
          <input
            class="input"
            dir="ltr"
            readOnly
            value={value}
            onFocus={(event) => event.currentTarget.select()}
            {...control}
          />
          <IconButton label={`${t.copy}: ${field.label}`} icon={Copy} onClick={() => copyText(value)} />
          {children}
        </div>
      )}
    </Field>
  );
}
