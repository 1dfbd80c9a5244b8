import { Box, Text } from 'ink';
import type { Page, Screen } from '../page.ts';
import type { Key } from '../terminal/keys.ts';
import { ACCENT } from '../theme.ts';
import { CARD_EXTRA_HEIGHT, Card, cardWidth } from './card.tsx';
import { directionOf } from './choices.ts';
import { aboveFooter, Frame, hints, type KeyHint, type Status } from './frame.tsx';
import { Paragraph } from './paragraph.tsx';

export interface ListRow {
  readonly title: string;
  readonly note: string;
  /** A few words on how it stands, such as `3 due`. */
  readonly status?: string | undefined;
  /** It is chosen until the player chooses another. */
  readonly isNext?: boolean | undefined;
  readonly open: () => unknown;
  /** What other keys do with it. */
  readonly commands?: Readonly<Record<Key, (() => unknown) | undefined>>;
}

interface List {
  readonly title: string;
  /** These are asked at each key and frame, so that they are never stale. */
  readonly text?: () => string | undefined;
  readonly rows: () => readonly ListRow[];
  readonly status?: () => Status | undefined;
  readonly keys?: readonly KeyHint[];
}

const ROW_HEIGHT = 2;
/** Up to three lines of text, and one to set it apart. */
const TEXT_HEIGHT = 4;

/** Things to choose from. As many as fit are shown, around the chosen one. */
export function listPage(screen: Screen, { title, text, rows, status, keys }: List): Page {
  let picked: number | undefined;
  const chosen = (): number =>
    picked ??
    Math.max(
      rows().findIndex(({ isNext }) => isNext),
      0,
    );
  return {
    press(key) {
      const { length } = rows();
      const row = rows().at(chosen());
      const direction = key === 'tab' ? 'down' : directionOf(key);
      if (key === 'enter') {
        if (rows().some(({ isNext }) => isNext)) picked = undefined;
        return row?.open();
      }
      if (key === 'escape') screen.back();
      else if (key === 'x') screen.quit();
      else if (direction === 'up') picked = (chosen() + length - 1) % length;
      else if (direction === 'down') picked = (chosen() + 1) % length;
      else return row?.commands?.[key]?.();
    },
    view(area) {
      const [all, words, at] = [rows(), text?.(), chosen()];
      const room = aboveFooter(area).height - CARD_EXTRA_HEIGHT - (words ? TEXT_HEIGHT : 0);
      const count = Math.max(1, Math.floor(room / ROW_HEIGHT));
      const first = Math.max(0, Math.min(at - (count >> 1), all.length - count));
      const shownKeys = [
        ...hints('↑↓ choose'),
        ...(keys ?? hints('Enter open')),
        ...hints('Esc back', 'x leave'),
      ];
      return (
        <Frame area={area} status={status?.()} keys={shownKeys}>
          <Card
            area={area}
            title={all.length > count ? `${title}: ${at + 1} of ${all.length}` : title}
          >
            {words && <Paragraph width={cardWidth(area)}>{`${words}\n`}</Paragraph>}
            {[...all.entries()].slice(first, first + count).map(([index, row]) => (
              <Box key={index} flexDirection="column">
                <Box justifyContent="space-between">
                  <Text bold color={index === at ? ACCENT : undefined}>
                    {index === at ? '›' : ' '} {row.title}
                  </Text>
                  <Text>{row.status}</Text>
                </Box>
                <Text dimColor wrap="truncate">{`  ${row.note}`}</Text>
              </Box>
            ))}
          </Card>
        </Frame>
      );
    },
  };
}
