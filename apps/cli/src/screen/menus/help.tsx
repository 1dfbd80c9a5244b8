import { Box, Text } from 'ink';
import type { Page, Screen } from '../page.ts';
import { Card } from '../parts/card.tsx';
import { Blank } from '../parts/field.tsx';
import { Frame, type KeyHint } from '../parts/frame.tsx';
import { ACCENT } from '../theme.ts';

export interface Help {
  readonly title: string;
  readonly columns: readonly (readonly KeyHint[])[];
  /** With the longer column, they make at most 15 lines of 73 characters, which fit 80×24. */
  readonly notes: readonly string[];
}

export function helpPage(screen: Screen, { title, columns, notes }: Help): Page {
  return {
    press: (key) => (key === 'x' ? screen.quit() : screen.back()),
    view: (area) => (
      <Frame area={area} keys={[['Any key', 'back']]}>
        <Card area={area} title={title}>
          <Box>
            {columns.map((column) => (
              <Box key={column[0][0]} flexDirection="column" width="50%" paddingRight={1}>
                {column.map(([key, action]) => (
                  <Text key={key} wrap="truncate">
                    <Text color={ACCENT}>{key.padEnd(longestKey(column) + 2)}</Text>
                    {action}
                  </Text>
                ))}
              </Box>
            ))}
          </Box>
          <Blank />
          <Text dimColor>{notes.join('\n')}</Text>
        </Card>
      </Frame>
    ),
  };
}

function longestKey(column: readonly KeyHint[]): number {
  return Math.max(...column.map(([key]) => key.length));
}
