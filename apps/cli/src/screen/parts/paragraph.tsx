import { Text, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import wrapAnsi from 'wrap-ansi';

interface Props extends TextProps {
  readonly width: number;
  readonly children: string;
}

/** Ink's own wrapping would carry the space after a full line over to the next. */
export function Paragraph({ width, children, ...style }: Props): ReactNode {
  return <Text {...style}>{wrapAnsi(children, width, { hard: true })}</Text>;
}
