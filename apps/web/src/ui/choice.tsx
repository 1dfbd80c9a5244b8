import { type ReactNode, useId } from 'react';
import './choice.css';

interface Props<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value | undefined;
  readonly format?: (value: Value) => string;
  /** Where an option is named in another language than the page's. */
  readonly languageOf?: (value: Value) => string;
  /** What the current choice means. */
  readonly note?: string;
  readonly onChange: (value: Value) => void;
}

export function Choice<Value>(props: Props<Value>): ReactNode {
  const { label, options, value, format = String, languageOf, note, onChange } = props;
  const name = useId();
  return (
    <fieldset className="choice">
      <legend>
        {label} {note && <span className="muted">{note}</span>}
      </legend>
      <div>
        {options.map((option) => (
          <label key={format(option)} lang={languageOf?.(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {format(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
