import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
}

/** A modal dialog, at the foot of a phone and in the middle of a desktop. */
export function Sheet({ title, children }: Props): ReactNode {
  const { close } = useServices().view;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('.primary:enabled')?.focus({ preventScroll: true });
    // Closing it properly hands the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click outside does
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={titleId}
      onClose={close}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div className="stack">
        <div className="row">
          <h2 id={titleId} className="grow">
            {title}
          </h2>
          <Button look="icon" icon={X} label="Close" onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
