import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './practice.css';

interface Props {
  readonly icon?: LucideIcon | undefined;
  readonly title: string;
  readonly note: string;
  /** A few words on how it stands, such as `3 due`. */
  readonly status?: string | undefined;
  /** Whether it is the step to take next. */
  readonly isNext?: boolean | undefined;
  readonly onClick: () => void;
}

/** One thing to practise, in a list. */
export function PracticeRow({
  icon: Icon,
  title,
  note,
  status,
  isNext,
  onClick,
}: Props): ReactNode {
  return (
    <li>
      <button
        type="button"
        className="practice-row row"
        aria-current={isNext && 'step'}
        onClick={onClick}
      >
        {Icon && <Icon size={24} />}
        <span className="grow">
          {title} <span className="muted">{note}</span>
        </span>{' '}
        {status && <small>{status}</small>}
        <ChevronRight size={18} />
      </button>
    </li>
  );
}
