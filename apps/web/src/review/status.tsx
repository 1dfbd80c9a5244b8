import { adviceText, causeOf, reviewText, screenText } from '@kibitz/play';
import type { ReactNode } from 'react';
import { DataStatus } from '../ai/data-status.tsx';
import { Button } from '../ui/button.tsx';
import type { LiveReview } from './use-review.ts';

/** How far an unfinished review has come. */
export function Status({ opened, progress, restart }: LiveReview): ReactNode {
  const { status, done, total, error } = progress;
  const counts = { part: done, count: total };
  if (status === 'running') {
    return (
      <>
        <DataStatus meanwhile={adviceText.reviewWaits()} />
        <div className="row">
          <label className="grow muted">
            {screenText.graded(counts)}
            <progress value={done} max={total} />
          </label>
          <Button label={screenText.cancel()} onClick={opened.run.cancel} />
        </div>
      </>
    );
  }
  return (
    <div className="row">
      <p className="grow muted" role="alert">
        {error ? reviewText.failed({ cause: causeOf(error) }) : screenText.cancelled(counts)}
      </p>
      <Button label={screenText.startOver()} onClick={restart} />
    </div>
  );
}
