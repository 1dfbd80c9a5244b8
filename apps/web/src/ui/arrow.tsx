import type { Direction } from '@kibitz/engine';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { up: ArrowUp, right: ArrowRight, down: ArrowDown, left: ArrowLeft };

export function Arrow({ direction }: { readonly direction: Direction }): ReactNode {
  const Icon = ICONS[direction];
  return <Icon size="1.15em" strokeWidth={3} />;
}
