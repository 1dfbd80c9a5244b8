import { LIMITS, type Size } from '@kibitz/engine';
import { screenText } from '@kibitz/play';
import type { ReactNode } from 'react';
import { Stepper } from './stepper.tsx';

const SIDES = Array.from(
  { length: LIMITS.maxSide - LIMITS.minSide + 1 },
  (_, index) => LIMITS.minSide + index,
);

interface Props {
  readonly size: Size;
  readonly onChange: (size: Size) => void;
}

export function SizeSteppers({ size, onChange }: Props): ReactNode {
  return (
    <div className="row">
      <Stepper
        label={screenText.rows()}
        options={SIDES}
        value={size.rows}
        onChange={(rows) => onChange({ ...size, rows })}
      />
      <Stepper
        label={screenText.columns()}
        options={SIDES}
        value={size.cols}
        onChange={(cols) => onChange({ ...size, cols })}
      />
    </div>
  );
}
