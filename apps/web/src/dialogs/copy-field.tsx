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
  const field = useRef<HTMLTextAreaElement>(null);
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
        <div className="grow field copied-text">
          <span aria-hidden>{text}</span>
          <textarea
            ref={field}
            id={id}
            readOnly
            value={text}
            onFocus={(event) => event.target.select()}
          />
        </div>
        <Button icon={copied ? Check : Copy} label={copied ? 'Copied' : 'Copy'} onClick={copy} />
      </div>
    </div>
  );
}
