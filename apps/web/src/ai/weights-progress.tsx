import type { ReactNode } from 'react';
import { useObservable } from '../ui/use-observable.ts';
import { weightsState } from './weights.ts';

/** A line on the learned data, with a bar while it downloads. */
export function WeightsProgress({ note }: { readonly note?: string | undefined }): ReactNode {
  const { download } = useObservable(weightsState);
  if (!download && !note) return null;
  return (
    <p className="muted weights">
      {note ?? 'Downloading the learned data…'}
      {download && (
        <progress
          aria-label="Learned data"
          value={download.total ? download.loaded / download.total : undefined}
        />
      )}
    </p>
  );
}
