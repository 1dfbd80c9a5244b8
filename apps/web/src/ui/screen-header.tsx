import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { useKeys } from '../input/keys.ts';
import { Button } from './button.tsx';

interface Props {
  readonly title: string;
  readonly children?: ReactNode;
}

/** So that a screen reader says where the player now is. */
function takeFocus(heading: HTMLElement | null): void {
  heading?.focus();
}

/** The top of a screen that stands in for the game, with the way back. */
export function ScreenHeader({ title, children }: Props): ReactNode {
  const { showGame } = useServices().view;
  useKeys({ escape: showGame });
  return (
    <header className="header">
      <Button
        look="icon"
        icon={ChevronLeft}
        label="Back to the game"
        shortcut="Escape"
        onClick={showGame}
      />
      <h1 ref={takeFocus} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}
