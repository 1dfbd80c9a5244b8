import { directionText, gradeText, type Values } from '@kibitz/play';
import { type ReactNode, useId } from 'react';
import { Arrow } from '../ui/arrow.tsx';

export function ValueList({ values }: { readonly values: Values }): ReactNode {
  const captionId = useId();
  return (
    <div className="values">
      <p id={captionId} className="muted">
        {values.caption}
      </p>
      <ul aria-labelledby={captionId}>
        {values.moves.map(({ direction, grade, label }) => (
          <li key={direction} data-grade={grade}>
            <span className="spoken">{directionText[direction]()}</span>
            <Arrow direction={direction} /> <strong>{label}</strong>{' '}
            {label !== gradeText[grade]() && <small>{gradeText[grade]()}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}
