import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly value: string;
  /** Which figure it is, for the style sheet. */
  readonly name?: string;
  readonly children?: ReactNode;
}

/** In digits. A Chinese character is as wide as two. */
const widthOf = (text: string): number => text.replace(/\p{Script=Han}/gu, '00').length;

/** A term and its figure, for a `<dl className="stats">`. */
export function Stat({ label, value, name, children }: Props): ReactNode {
  return (
    <div
      className="stat"
      data-name={name}
      style={{ '--length': Math.max(5, widthOf(value), widthOf(label) * 0.7) }}
    >
      <dt>{label}</dt>
      <dd>
        <strong>{value}</strong>
        {children}
      </dd>
    </div>
  );
}
