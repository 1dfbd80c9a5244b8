import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Key } from '../terminal/keys.ts';
import { ACCENT } from '../theme.ts';
import { directionOf } from './choices.ts';

export interface FormRow {
  readonly label: string;
  readonly value: string;
  /** What the value means. */
  readonly note: string;
  readonly change: (way: 1 | -1) => void;
}

/** Moves among rows and changes them. Gives the row now chosen, or undefined for another key. */
export function steerForm(rows: readonly FormRow[], chosen: number, key: Key): number | undefined {
  const direction = key === 'tab' ? 'down' : directionOf(key);
  if (direction === undefined) return undefined;
  if (direction === 'up') return (chosen + rows.length - 1) % rows.length;
  if (direction === 'down') return (chosen + 1) % rows.length;
  rows[chosen].change(direction === 'left' ? -1 : 1);
  return chosen;
}

interface FormProps {
  readonly rows: readonly FormRow[];
  readonly chosen: number;
}

export function Form({ rows, chosen }: FormProps): ReactNode {
  return rows.map(({ label, value, note }, index) => (
    <Box key={label} height={1} flexShrink={0}>
      <Box width={11} flexShrink={0}>
        <Text bold={index === chosen}>{label}</Text>
      </Box>
      <Box width={16} flexShrink={0}>
        <Text bold color={index === chosen ? ACCENT : undefined}>
          {index === chosen ? `‹ ${value} ›` : `  ${value}`}
        </Text>
      </Box>
      <Text dimColor wrap="truncate">
        {note}
      </Text>
    </Box>
  ));
}
