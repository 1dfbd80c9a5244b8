import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Area } from '../terminal/display.ts';
import { Blank, Heading } from './field.tsx';

const WIDEST = 79;
/** The border, the title and the line below it. */
export const CARD_EXTRA_HEIGHT = 4;

interface CardProps {
  readonly area: Area;
  readonly title: string;
  readonly children: ReactNode;
}

/** The columns inside a card's border and padding. */
export function cardWidth(area: Area): number {
  return Math.min(WIDEST, area.width) - 6;
}

export function Card({ area, title, children }: CardProps): ReactNode {
  return (
    <Box
      width={Math.min(WIDEST, area.width)}
      flexDirection="column"
      flexShrink={0}
      borderStyle="round"
      borderDimColor
      paddingX={2}
    >
      <Heading>{title}</Heading>
      <Blank />
      {children}
    </Box>
  );
}
