import { commonText, describeAwaiting, screenText, sentences } from '@kibitz/play';
import { type ReactNode, useEffect } from 'react';
import { formatDataSize } from '../ai/data-size.ts';
import { DataStatus } from '../ai/data-status.tsx';
import { Button } from '../ui/button.tsx';
import { useObservable } from '../ui/use-observable.ts';
import type { Background } from './background.ts';

interface Props {
  readonly count: number;
  readonly background: Background;
}

/** How the reviews stand, and the offer of the download that they may need. */
export function Awaiting({ count, background }: Props): ReactNode {
  const { lacking, problem } = useObservable(background);
  useEffect(background.hurry, [background]);
  const size = lacking && formatDataSize(lacking.missing.map(({ file }) => file));
  return (
    <>
      <div className="bubble row">
        <p className="grow" role="status">
          {sentences(describeAwaiting(count, problem), size && screenText.needsData({ size }))}
        </p>
        {lacking && <Button label={screenText.download()} onClick={background.allowDownloads} />}
        {problem && <Button label={commonText.retry()} onClick={background.hurry} />}
      </div>
      <DataStatus meanwhile={undefined} />
    </>
  );
}
