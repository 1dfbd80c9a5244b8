import { tileLabel } from '@kibitz/play';
import { memo, type ReactNode } from 'react';
import { tileColours } from './colours.ts';

interface Props {
  readonly value: number;
  /** The most digits that stay legible at this size. */
  readonly digits?: number;
}

/** A tile as wide as the CSS variable `--tile`. An empty cell has no face. */
export const TileFace = memo(function TileFace({ value, digits = 4 }: Props): ReactNode {
  if (value < 2) return null;
  const label = tileLabel(value, digits);
  // An M is half as wide again as a digit.
  const width = label.length + (label.endsWith('M') ? 0.5 : 0);
  return (
    <span className="face" style={{ ...tileColours(value), '--length': width }}>
      {label}
    </span>
  );
});
