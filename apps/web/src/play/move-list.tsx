import type { Analysis } from '@kibitz/engine';
import { formatChance, formatChances } from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Arrow } from '../ui/arrow.tsx';

interface Props {
  readonly analysis: Analysis;
  readonly advising: boolean;
}

/** Every legal move, best first. A tap plays it. */
export function MoveList({ analysis: { moves }, advising }: Props): ReactNode {
  const { controller } = useServices();
  const chances = formatChances(moves.map(({ chance }) => chance));
  return (
    <div className="bubble move-list">
      <p className="muted">
        {advising ? 'Tap the move that you made.' : 'Chance to survive the stretch ahead'}
      </p>
      <ul aria-label="Legal moves, best first">
        {moves.map(({ direction, chance, risk }, rank) => (
          <li key={direction} style={{ '--chance': chance }}>
            <button type="button" onClick={() => controller.move(direction)}>
              <Arrow direction={direction} />
              <span className="direction">{direction}</span>{' '}
              <span className="chance">{chances[rank]}</span>{' '}
              {risk > 0 && <small>{formatChance(risk)} lose at once</small>}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
