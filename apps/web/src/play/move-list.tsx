import type { Direction } from '@kibitz/engine';
import { adviceText, coachText, formatChance, type HintView, sentences } from '@kibitz/play';
import type { ReactNode } from 'react';
import { Arrow } from '../ui/arrow.tsx';
import { WhoseButton } from '../ui/whose.tsx';
import './ai-panel.css';

interface Props {
  readonly hint: HintView;
  /** A sentence to go before the caption. */
  readonly lead?: string | false;
  readonly onMove: (direction: Direction) => void;
  /** Links to go beside the caption. */
  readonly children?: ReactNode;
}

/** Every legal move, best first. A tap plays it. */
export function MoveList({ hint, lead, onMove, children }: Props): ReactNode {
  return (
    <div className="bubble move-list">
      <p className="advice">{hint.text}</p>
      <ul aria-label={adviceText.moves()}>
        {hint.rows.map(({ direction, name, figure, share, risk }) => (
          <li key={direction} style={{ '--chance': share }}>
            <button type="button" onClick={() => onMove(direction)}>
              <Arrow direction={direction} />
              <span className="direction">{name}</span>{' '}
              {figure && <span className="chance">{figure}</span>}{' '}
              {risk > 0 && <small>{coachText.risk({ share: formatChance(risk) })}</small>}
            </button>
          </li>
        ))}
      </ul>
      <p className="muted row">
        <span className="grow">{sentences(lead, hint.caption)}</span>
        {hint.toggle && <WhoseButton />}
        {children}
      </p>
    </div>
  );
}
