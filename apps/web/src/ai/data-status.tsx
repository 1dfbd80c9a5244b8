import type { ReactNode } from 'react';
import { release } from '../app/release.ts';
import { Button } from '../ui/button.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { formatDataSize } from './data-size.ts';
import { downloads, retryDownloads } from './data-supply.ts';

/** How the download of the AI's data stands. `meanwhile` says what happens until it ends. */
export function DataStatus({ meanwhile }: { readonly meanwhile: string | undefined }): ReactNode {
  const underWay = useObservable(downloads).files;
  const { update } = useObservable(release);
  const files = [...underWay.values()];
  if (files.length === 0) return null;

  const failed = files.find((file) => file.problem);
  if (failed) {
    const needsUpdate = failed.isGone && update;
    const cause = needsUpdate
      ? 'The AI’s data now needs the new version.'
      : `The download failed (${failed.problem}); retrying.`;
    return (
      <div className="row data-status">
        <p className="grow muted" role="status">
          {cause} {meanwhile}
        </p>
        <Button label={needsUpdate ? 'Update' : 'Retry'} onClick={needsUpdate || retryDownloads} />
      </div>
    );
  }
  const sum = (field: 'loaded' | 'size'): number =>
    files.reduce((total, file) => total + file[field], 0);
  return (
    <p className="muted data-status">
      Downloading {formatDataSize([...underWay.keys()])}
      {meanwhile ? `. ${meanwhile}` : ' for the AI.'}
      <progress aria-label="The AI’s data" value={sum('loaded')} max={sum('size')} />
    </p>
  );
}
