import { screenText } from '@kibitz/play';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import './field.css';

interface Props {
  readonly label: string;
  readonly text: string;
}

/** Copies a text, which is shown only where the browser denies the clipboard. */
export function CopyButton({ label, text }: Props): ReactNode {
  const [outcome, setOutcome] = useState<{ readonly text: string; readonly isCopied: boolean }>();
  const isCopied = outcome?.text === text ? outcome.isCopied : undefined;
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, isCopied: true });
    } catch {
      setOutcome({ text, isCopied: false });
    }
  }
  if (isCopied === false)
    return <input ref={selectAll} className="field" readOnly aria-label={label} value={text} />;
  return (
    <Button
      icon={isCopied ? Check : Copy}
      label={isCopied ? screenText.copied() : label}
      onClick={copy}
    />
  );
}

function selectAll(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

/** Something to copy, with what it is. */
export function CopyField({
  title,
  note,
  ...copied
}: Props & { readonly title: string; readonly note: string }): ReactNode {
  return (
    <section className="stack tight" aria-label={title}>
      <p>
        <strong>{title}</strong> <span className="muted">{note}</span>
      </p>
      <CopyButton {...copied} />
    </section>
  );
}
