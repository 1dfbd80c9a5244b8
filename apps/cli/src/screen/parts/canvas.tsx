import { Box, Transform } from 'ink';
import type { ReactNode } from 'react';

interface CanvasProps {
  /** Ready styled, each `width` wide at most. */
  readonly lines: readonly string[];
  readonly width: number;
}

/**
 * Ink keeps every text that it has ever measured. It is handed blanks to measure, or a night of
 * autoplay would fill the memory with old boards.
 */
export function Canvas({ lines, width }: CanvasProps): ReactNode {
  return (
    <Box width={width} height={lines.length} flexShrink={0}>
      <Transform transform={(_, row) => lines[row] ?? ''}>
        {lines.map(() => '.').join('\n')}
      </Transform>
    </Box>
  );
}
