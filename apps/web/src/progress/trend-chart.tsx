import { screenText, type Trend } from '@kibitz/play';
import type { ReactNode } from 'react';

export const MOST_BARS = 40;

export function TrendChart({ trend }: { readonly trend: Trend }): ReactNode {
  const { title, bars, top, from, to, summary } = trend;
  const label =
    from === to
      ? screenText.trendOn({ title, date: from })
      : screenText.trendFrom({ title, from, to });
  return (
    <section>
      <h3>{title}</h3>
      <p className="muted">{summary}</p>
      <div className="trend" role="img" aria-label={label}>
        <small>{top}</small>
        <div>
          {[...bars.entries()].map(([place, share]) => (
            <i key={place} style={{ '--share': share }} />
          ))}
        </div>
        <small className="row">
          <span className="grow">{from}</span> {to !== from && to}
        </small>
      </div>
    </section>
  );
}
