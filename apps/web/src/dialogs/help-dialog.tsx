import type { ReactNode } from 'react';
import { Sheet } from './sheet.tsx';

const KEYS: readonly (readonly [string, string])[] = [
  ['Arrows, WASD', 'Move'],
  ['U, R', 'Undo, redo'],
  ['H', 'Hint'],
  ['I', 'The AI plays ten moves'],
  ['Space', 'Start or stop autoplay'],
  ['Enter', 'Press the highlighted button of a card or a sheet'],
  ['Esc', 'Stop the AI, or close'],
  ['N, G', 'New game, past games'],
  ['T, Y', 'Practice, progress'],
  ['P', 'Edit the board'],
  ['V', 'Review the game'],
  ['Shift + arrows', 'Explore the cells'],
];

export function HelpDialog(): ReactNode {
  return (
    <Sheet title="How to play">
      <p>
        Swipe to push every tile one way. Two equal tiles merge into their sum, and a new 2 or 4
        appears. Build the goal tile before the board fills up.
      </p>
      <p>
        Undo, hints, the AI and the editor mark a game as assisted, and its best score is kept
        apart. An imported game sets no best score.
      </p>
      <dl className="keys">
        {KEYS.map(([keys, action]) => (
          <div key={keys} className="row">
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">
        Your games stay in this browser; Backup makes a file of them. Kibitz follows Threes, 1024
        and Gabriele Cirulli’s 2048.
      </p>
    </Sheet>
  );
}
