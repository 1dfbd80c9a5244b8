import { screenText } from '@kibitz/play';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { isAdviser, isScreen } from '../app/view.ts';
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
  const { getState, close, showGame } = useServices().view;
  const { layers, screen } = getState();
  const under = layers[layers.findIndex(({ key }) => key === screen.key) - 1];
  const overScreen = under !== undefined && isScreen(under) && !isAdviser(under);
  const back = overScreen ? close : showGame;
  useKeys({ escape: back });
  return (
    <header className="header">
      <Button
        look="icon"
        icon={ChevronLeft}
        label={overScreen ? screenText.back() : screenText.backToGame()}
        shortcut="Escape"
        onClick={back}
      />
      <h1 ref={takeFocus} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}
