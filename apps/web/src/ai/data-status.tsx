import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { downloads, retryDownloads } from './data-supply.ts';

/** How the learned data's download stands. `meanwhile` says what happens until it ends. */
export function DataStatus({ meanwhile }: { readonly meanwhile: string | undefined }): ReactNode {
  const files = [...useObservable(downloads).files.values()];
  if (files.length === 0) return null;

  const problem = files.find((file) => file.problem)?.problem;
  if (problem) {
    return (
      <div className="row data-status">
        <p className="grow muted" role="status">
          The download failed ({problem}); retrying. {meanwhile}
        </p>
        <Button label="Retry" onClick={retryDownloads} />
      </div>
    );
  }
  const sum = (field: 'loaded' | 'size'): number =>
    files.reduce((total, file) => total + file[field], 0);
  return (
    <p className="muted data-status">
      {meanwhile ?? 'Downloading the learned data…'}
      <progress aria-label="Learned data" value={sum('loaded')} max={sum('size')} />
    </p>
  );
}
