import { Check, Copy } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { Button } from '../ui/button.tsx';

interface Props {
  readonly label: string;
  readonly note: string;
  readonly text: string;
}

export function CopyField({ label, note, text }: Props): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // With no access to the clipboard, the text is left selected for the player to copy.
      field.current?.select();
    }
  }

  return (
    <div className="stack tight">
      <label htmlFor={id}>
        <strong>{label}</strong> <span className="muted">{note}</span>
      </label>
      <div className="row">
        <input
          ref={field}
          id={id}
          className="field"
          readOnly
          value={text}
          onFocus={(event) => event.target.select()}
        />
        <Button icon={copied ? Check : Copy} label={copied ? 'Copied' : 'Copy'} onClick={copy} />
      </div>
    </div>
  );
}
