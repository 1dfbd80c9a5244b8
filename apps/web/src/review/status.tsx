import { formatCount, messageOf } from '@kibitz/play';
import type { ReactNode } from 'react';
import { DataStatus } from '../ai/data-status.tsx';
import { Button } from '../ui/button.tsx';
import type { LiveReview } from './use-review.ts';

/** How far an unfinished review has come. */
export function Status({ opened, progress, restart }: LiveReview): ReactNode {
  const { status, done, total, error } = progress;
  const count = `${formatCount(done)} of ${formatCount(total)} moves`;
  if (status === 'running') {
    return (
      <>
        <DataStatus meanwhile="Moves that need this data are graded once it arrives." />
        <div className="row">
          <label className="grow muted">
            Graded {count}
            <progress value={done} max={total} />
          </label>
          <Button label="Cancel" onClick={opened.run.cancel} />
        </div>
      </>
    );
  }
  return (
    <div className="row">
      <p className="grow muted" role="alert">
        {error ? `The review failed: ${messageOf(error)}.` : `Cancelled after ${count}.`}
      </p>
      <Button label="Start over" onClick={restart} />
    </div>
  );
}
