import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly children?: ReactNode;
}

/** A term and its figure, for a `<dl className="stats">`. */
export function Stat({ label, value, children }: Props): ReactNode {
  return (
    <div className="stat" style={{ '--length': Math.max(5, value.length, label.length * 0.75) }}>
      <dt>{label}</dt>
      <dd>
        <strong>{value}</strong>
        {children}
      </dd>
    </div>
  );
}
