import { dialogText } from '@kibitz/play';
import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useServices } from '../app/services.ts';
import { focusIsIncidental } from '../input/last-input.ts';
import { Button } from '../ui/button.tsx';

const MAIN_ACTION = '.primary:enabled';

interface Props {
  readonly title: string;
  /** Stays in sight while the rest scrolls. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** A modal dialog, at the foot of a phone and in the middle of a desktop. */
export function Sheet({ title, footer, children }: Props): ReactNode {
  const { close } = useServices().view;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>(MAIN_ACTION)?.focus({ preventScroll: true });
    // Closing it properly hands the focus back to what opened it.
    return () => element?.close();
  }, []);

  /** The browser's own closing is told late, and would undo a key pressed meanwhile. */
  function closeAtOnce(event: KeyboardEvent): void {
    event.preventDefault();
    close();
  }

  function pressMainAction(event: KeyboardEvent): void {
    const owner = focusIsIncidental() ? 'textarea' : 'textarea, button';
    const action = dialog.current?.querySelector<HTMLElement>(MAIN_ACTION);
    if (event.key !== 'Enter' || !action || (event.target as Element).matches(owner)) return;
    event.preventDefault();
    action.click();
  }

  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={titleId}
      onClose={close}
      onClick={(event) => event.target === dialog.current && close()}
      onKeyDown={(event) => (event.key === 'Escape' ? closeAtOnce : pressMainAction)(event)}
    >
      <header className="row">
        <h2 id={titleId} className="grow">
          {title}
        </h2>
        <Button look="icon" icon={X} label={dialogText.close()} onClick={close} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must take the arrows */}
      <div className="stack" tabIndex={0}>
        {children}
      </div>
      {footer && <footer className="row">{footer}</footer>}
    </dialog>
  );
}
