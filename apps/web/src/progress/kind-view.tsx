import {
  describeLeftOut,
  figuresOf,
  flawText,
  formatCount,
  formatOdds,
  type KindProgress,
  progressText,
  trendsOf,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { TileFace } from '../board/tile-face.tsx';
import { Stat } from '../ui/stat.tsx';
import { MOST_BARS, TrendChart } from './trend-chart.tsx';

export function KindView({ progress }: { readonly progress: KindProgress }): ReactNode {
  const { finished, tiles, reasons } = progress;
  const leftOut = describeLeftOut(progress);
  return (
    <>
      <dl className="stats">
        {figuresOf(progress).map(([label, value]) => (
          <Stat key={label} label={label} value={value} />
        ))}
      </dl>
      {leftOut && <p className="muted">{leftOut}</p>}
      <div className="findings">
        {trendsOf(finished, MOST_BARS).map((trend) => (
          <TrendChart key={trend.title} trend={trend} />
        ))}
        {tiles.length > 0 && (
          <section>
            <h3>{progressText.tiles()}</h3>
            <ul>
              {tiles.map(({ tile, share }) => (
                <li key={tile} className="row">
                  <TileFace value={tile} />
                  <span className="share grow" style={{ '--share': share }} />{' '}
                  <strong>{formatOdds(share)}</strong>
                </li>
              ))}
            </ul>
          </section>
        )}
        {reasons.length > 0 && (
          <section>
            <h3>{progressText.flaws()}</h3>
            <ul>
              {reasons.map(({ reason, count }) => (
                <li key={reason} className="row">
                  <span className="grow">
                    {flawText[reason]()}
                    <span className="share" style={{ '--share': count / reasons[0].count }} />
                  </span>{' '}
                  <strong>{formatCount(count)}</strong>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </>
  );
}
