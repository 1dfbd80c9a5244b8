import type { Analysis } from '@kibitz/engine';
import {
  describeHint,
  describeOutlook,
  formatChance,
  hasOwnOdds,
  labelOdds,
  listOdds,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Arrow } from '../ui/arrow.tsx';
import { useWhose, WhoseButton } from '../ui/whose.tsx';

interface Props {
  readonly analysis: Analysis;
  readonly advising: boolean;
}

/** Every legal move, best first. A tap plays it. */
export function MoveList({ analysis, advising }: Props): ReactNode {
  const { controller } = useServices();
  const { moves } = analysis;
  const list = listOdds(analysis, useWhose());
  const caption = list?.odds[0].kind === 'yours' ? describeOutlook(list.odds[0]) : list?.caption;
  return (
    <div className="bubble move-list">
      <p className="advice">{describeHint(analysis)}</p>
      <ul aria-label="Legal moves, best first">
        {moves.map(({ direction, risk }, at) => (
          <li key={direction} style={{ '--chance': list?.odds[at].chance ?? 0 }}>
            <button type="button" onClick={() => controller.move(direction)}>
              <Arrow direction={direction} />
              <span className="direction">{direction}</span>{' '}
              {list && <span className="chance">{labelOdds(list.odds[at])}</span>}{' '}
              {risk > 0 && <small>{formatChance(risk)} lose at once</small>}
            </button>
          </li>
        ))}
      </ul>
      {(caption || advising) && (
        <p className="muted row">
          <span className="grow">
            {advising && 'Tap your move. '}
            {caption}
          </span>
          {hasOwnOdds(moves.at(0), analysis) && <WhoseButton />}
        </p>
      )}
    </div>
  );
}
