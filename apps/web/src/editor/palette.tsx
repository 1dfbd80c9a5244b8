import { LIMITS } from '@kibitz/engine';
import { screenText } from '@kibitz/play';
import { Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { TileFace } from '../board/tile-face.tsx';

/** The eraser, then every tile. */
export const BRUSHES = Array.from({ length: Math.log2(LIMITS.maxTile) + 1 }, (_, exponent) =>
  exponent === 0 ? 0 : 2 ** exponent,
);

/** Up to 2048. The stepper beside the palette reaches the rest. */
const SWATCHES = BRUSHES.slice(0, 12);

interface Props {
  readonly brush: number;
  readonly onChange: (brush: number) => void;
}

export function Palette({ brush, onChange }: Props): ReactNode {
  return (
    <fieldset className="palette" aria-label={screenText.palette()}>
      {SWATCHES.map((value) => (
        <button
          key={value}
          type="button"
          aria-label={value ? undefined : screenText.eraser()}
          aria-pressed={value === brush}
          onClick={() => onChange(value)}
        >
          {value ? <TileFace value={value} /> : <Eraser size={20} />}
        </button>
      ))}
    </fieldset>
  );
}
