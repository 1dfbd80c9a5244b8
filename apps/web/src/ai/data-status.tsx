import { adviceText, commonText, downloadText, sentences } from '@kibitz/play';
import type { ReactNode } from 'react';
import { release } from '../app/release.ts';
import { Button } from '../ui/button.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { formatDataSize } from './data-size.ts';
import { downloads, retryDownloads } from './data-supply.ts';
import './data-status.css';

/** How the download of the AI's data stands. `meanwhile` says what happens until it ends. */
export function DataStatus({ meanwhile }: { readonly meanwhile: string | undefined }): ReactNode {
  const underWay = useObservable(downloads).files;
  const { update } = useObservable(release);
  const files = [...underWay.values()];
  if (files.length === 0) return null;

  const failed = files.find((file) => file.failure);
  if (failed?.failure) {
    const { failure } = failed;
    const why =
      failure.kind === 'status' ? downloadText.status(failure) : downloadText[failure.kind]();
    const needsUpdate = failed.isGone && update;
    const cause = needsUpdate
      ? adviceText.needsUpdate()
      : adviceText.downloadFailed({ cause: why });
    return (
      <div className="row data-status">
        <p className="grow muted" role="status">
          {sentences(cause, meanwhile)}
        </p>
        <Button
          label={needsUpdate ? commonText.update() : commonText.retry()}
          onClick={needsUpdate || retryDownloads}
        />
      </div>
    );
  }
  const sum = (field: 'loaded' | 'size'): number =>
    files.reduce((total, file) => total + file[field], 0);
  return (
    <p className="muted data-status">
      {sentences(adviceText.downloading({ size: formatDataSize([...underWay.keys()]) }), meanwhile)}
      <progress aria-label={adviceText.data()} value={sum('loaded')} max={sum('size')} />
    </p>
  );
}
