import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** A `tool` has its label under its icon; an `icon` button has it for screen readers alone. */
  readonly look?: 'plain' | 'primary' | 'tool' | 'icon';
  readonly shortcut?: string;
  readonly active?: boolean;
  /** It stops something, so the tap guard never ignores it. */
  readonly urgent?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function Button(props: Props): ReactNode {
  const { label, icon: Icon, look = 'plain', shortcut, active, urgent, disabled, onClick } = props;
  const iconOnly = look === 'icon';
  return (
    <button
      type="button"
      className={`button ${look}`}
      title={shortcut ? `${label} (${shortcut})` : iconOnly ? label : undefined}
      aria-label={iconOnly ? label : undefined}
      aria-keyshortcuts={shortcut}
      data-active={active}
      data-urgent={urgent}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {Icon && <Icon size={iconOnly || look === 'tool' ? 20 : 17} />}
      {!iconOnly && label}
    </button>
  );
}
