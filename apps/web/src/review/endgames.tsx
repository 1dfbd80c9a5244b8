import type { Endgame, Game } from '@kibitz/engine';
import { listEndgames, resultOf, reviewText, screenText, topicText } from '@kibitz/play';
import { Crosshair } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../ui/button.tsx';

interface Props {
  readonly game: Game;
  readonly endgames: readonly Endgame[];
  /** The one that holds the move on show. */
  readonly current: Endgame | undefined;
  /** Whether the list keeps that one in sight. At first it shows its head, the worst. */
  readonly follows: boolean;
  readonly onJump: (position: number) => void;
  readonly onPractise: (position: number) => void;
}

/** A tap on one opens the miss that cost most, or else its start. */
export const Endgames = memo(function Endgames(props: Props): ReactNode {
  const { game, endgames, current, follows, onJump, onPractise } = props;
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (follows && row && list.current) list.current.scrollTop = row.offsetTop - row.offsetHeight;
  }, [current, follows]);

  return (
    <ul
      ref={list}
      className="endgames"
      aria-label={topicText.endgames()}
      aria-description={reviewText.endgamesKey()}
    >
      {listEndgames(game, endgames).map(({ endgame, mark, title, result, figures }) => {
        const { from, worstMiss } = endgame;
        return (
          <li
            key={from}
            className="row"
            aria-current={endgame === current}
            data-result={resultOf(endgame, game)}
          >
            <button type="button" className="grow" onClick={() => onJump(worstMiss ?? from)}>
              <strong>{screenText.endgameResult({ title, result })}</strong>{' '}
              {mark && (
                <span className="badge" data-grade="mistake">
                  {mark}{' '}
                </span>
              )}
              <small>{screenText.fromMove({ number: from + 1 })}</small>{' '}
              <span className="muted">{figures}</span>
            </button>
            <Button
              look="icon"
              icon={Crosshair}
              label={screenText.practiseFrom({ number: from + 1 })}
              onClick={() => onPractise(from)}
            />
          </li>
        );
      })}
    </ul>
  );
});
