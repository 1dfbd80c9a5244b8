import { Box, Text } from 'ink';
import type { Page, Screen } from '../page.ts';
import { Card } from '../parts/card.tsx';
import { directionOf } from '../parts/choices.ts';
import { Frame, hints, type Status } from '../parts/frame.tsx';
import { ACCENT } from '../theme.ts';

export interface ListRow {
  readonly title: string;
  readonly note: string;
  /** A few words on how it stands, such as `3 due`. */
  readonly status?: string | undefined;
  readonly open: () => unknown;
}

interface List {
  readonly title: string;
  /** Asked at each key and frame, so that they are never stale. */
  readonly rows: () => readonly ListRow[];
  readonly status?: () => Status | undefined;
}

const KEYS = hints('↑↓ choose', 'Enter open', 'Esc back', 'x leave');

/** Things to practise, to choose from. */
export function listPage(screen: Screen, { title, rows, status }: List): Page {
  let chosen = 0;
  return {
    press(key) {
      const { length } = rows();
      const direction = key === 'tab' ? 'down' : directionOf(key);
      if (key === 'enter') return rows()[chosen]?.open();
      if (key === 'escape') screen.back();
      else if (key === 'x') screen.quit();
      else if (direction === 'up') chosen = (chosen + length - 1) % length;
      else if (direction === 'down') chosen = (chosen + 1) % length;
    },
    view: (area) => (
      <Frame area={area} status={status?.()} keys={KEYS}>
        <Card area={area} title={title}>
          {rows().map((row, index) => (
            <Box key={row.title} flexDirection="column">
              <Box justifyContent="space-between">
                <Text bold color={index === chosen ? ACCENT : undefined}>
                  {index === chosen ? '›' : ' '} {row.title}
                </Text>
                <Text>{row.status}</Text>
              </Box>
              <Text dimColor wrap="truncate">{`  ${row.note}`}</Text>
            </Box>
          ))}
        </Card>
      </Frame>
    ),
  };
}
