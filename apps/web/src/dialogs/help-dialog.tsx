import { dialogText, helpText } from '@kibitz/play';
import type { ReactNode } from 'react';
import { Sheet } from './sheet.tsx';

const keysAndActions = (): readonly (readonly [string, string])[] => [
  [helpText.arrows(), helpText.move()],
  ['U, R', helpText.undo()],
  ['H, E', helpText.hint()],
  ['!', helpText.insist()],
  ['I', helpText.playTen()],
  [helpText.space(), helpText.autoplay()],
  [helpText.enter(), helpText.press()],
  ['Esc', helpText.escape()],
  ['N, G', helpText.games()],
  ['T, Y', helpText.practice()],
  ['P', helpText.edit()],
  ['V', helpText.review()],
  [helpText.shiftArrows(), helpText.cells()],
];

export function HelpDialog(): ReactNode {
  return (
    <Sheet title={dialogText.help()}>
      <p>{helpText.rules()}</p>
      <p>{helpText.assisted()}</p>
      <dl className="keys">
        {keysAndActions().map(([keys, action]) => (
          <div key={keys} className="row">
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">{helpText.credit()}</p>
    </Sheet>
  );
}
