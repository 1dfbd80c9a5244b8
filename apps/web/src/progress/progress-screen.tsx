import {
  type Controller,
  commonText,
  describeRoutine,
  endgameTrendsOf,
  type Progress,
  progressText,
  readProgress,
  screenText,
} from '@kibitz/play';
import { type ReactNode, useState } from 'react';
import { Notices } from '../app/notices.tsx';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { ScreenHeader } from '../ui/screen-header.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { Awaiting } from './awaiting.tsx';
import { backgroundOf } from './background.ts';
import { KindView } from './kind-view.tsx';
import { MOST_BARS, TrendChart } from './trend-chart.tsx';
import { useReading } from './use-reading.ts';
import './progress.css';

function read({ saving, getState }: Controller): Promise<Progress> {
  return readProgress(saving, getState().gameId);
}

export default function ProgressScreen(): ReactNode {
  const services = useServices();
  const { view } = services;
  const background = backgroundOf(services);
  const progress = useReading(read, useObservable(background));
  const [chosen, setChosen] = useState<string>();

  const kinds = progress?.kinds ?? [];
  const kind = kinds.find(({ label }) => label === chosen) ?? kinds.at(0);
  return (
    <main className="progress">
      <ScreenHeader title={screenText.progress()} />
      <Notices />
      <section className="stack" aria-label={screenText.figures()} aria-busy={!progress}>
        {!progress && <p className="muted">{screenText.reading()}</p>}
        {kind && <h2 className={kinds.length > 1 ? 'spoken' : undefined}>{kind.label}</h2>}
        {kinds.length > 1 && (
          <select
            aria-label={screenText.kind()}
            value={kind?.label}
            onChange={({ target }) => setChosen(target.value)}
          >
            {kinds.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        )}
        {progress && progress.awaitingReview.length > 0 && (
          <Awaiting count={progress.awaitingReview.length} background={background} />
        )}
        {kind && <KindView progress={kind} />}
        {progress && !kinds.some(({ finished }) => finished.length > 0) && (
          <div className="bubble row">
            <p className="grow">{progressText.none()}</p>
            <Button look="primary" label={screenText.play()} onClick={view.showGame} />
          </div>
        )}
        {progress && progress.endgames.length > 0 && (
          <div className="findings">
            {endgameTrendsOf(progress.endgames, MOST_BARS).map((trend) => (
              <TrendChart key={trend.title} trend={trend} />
            ))}
          </div>
        )}
        {progress && (
          <div className="row">
            <p className="grow muted">{describeRoutine(progress)}</p>
            <Button label={commonText.practice()} onClick={() => view.show({ name: 'practice' })} />
          </div>
        )}
      </section>
    </main>
  );
}
