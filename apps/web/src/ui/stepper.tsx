import { adviceText } from '@kibitz/play';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import './stepper.css';

interface Props<Value> {
  readonly label: string;
  /** From least to most. */
  readonly options: readonly Value[];
  readonly value: Value;
  readonly format?: (value: Value) => string;
  readonly onChange: (value: Value) => void;
}

/** Made of buttons, so that using it leaves the arrow keys with the game. */
export function Stepper<Value>(props: Props<Value>): ReactNode {
  const { label, options, value, format = String, onChange } = props;
  const index = options.indexOf(value);
  return (
    <div className="stepper">
      <Button
        look="icon"
        icon={Minus}
        label={adviceText.less({ label })}
        disabled={index === 0}
        onClick={() => onChange(options[Math.max(0, index - 1)])}
      />
      <span className="grow" aria-live="polite" aria-atomic>
        <small>{label}</small> <strong>{format(value)}</strong>
      </span>
      <Button
        look="icon"
        icon={Plus}
        label={adviceText.more({ label })}
        disabled={index === options.length - 1}
        onClick={() => onChange(options[index + 1])}
      />
    </div>
  );
}
