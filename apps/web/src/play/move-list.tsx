import type { Analysis } from '@kibitz/engine';
import { describeHint, formatChance, formatOdds } from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Arrow } from '../ui/arrow.tsx';

interface Props {
  readonly analysis: Analysis;
  readonly advising: boolean;
}

/** Every legal move, best first. A tap plays it. */
export function MoveList({ analysis, advising }: Props): ReactNode {
  const { controller } = useServices();
  const { moves, target } = analysis;
  return (
    <div className="bubble move-list">
      <p className="muted">
        {advising
          ? `Tap your move. Chance to reach ${target}:`
          : `The AI’s chance to reach ${target}`}
      </p>
      <ul aria-label="Legal moves, best first">
        {moves.map(({ direction, reach, risk }) => (
          <li key={direction} style={{ '--chance': reach }}>
            <button type="button" onClick={() => controller.move(direction)}>
              <Arrow direction={direction} />
              <span className="direction">{direction}</span>{' '}
              <span className="chance">{formatOdds(reach)}</span>{' '}
              {risk > 0 && <small>{formatChance(risk)} lose at once</small>}
            </button>
          </li>
        ))}
      </ul>
      <p className="advice">{describeHint(analysis)}</p>
    </div>
  );
}
