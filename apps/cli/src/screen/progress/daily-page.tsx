import {
  dailyAction,
  describeDaily,
  describeDailyRules,
  describeStreak,
  onNewDay,
  playDaily,
  readDaily,
  shareLine,
} from '@kibitz/play';
import { Text } from 'ink';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { Card, cardWidth } from '../parts/card.tsx';
import { Blank } from '../parts/field.tsx';
import { Frame, hints, problem } from '../parts/frame.tsx';
import { Paragraph } from '../parts/paragraph.tsx';
import { ACCENT } from '../theme.ts';

/** `onPlay` closes any page between this one and the board. */
export async function dailyPage({ screen, controller }: App, onPlay: () => void): Promise<Page> {
  let daily = await readDaily(controller);
  return {
    close: onNewDay(controller.saving.clock, async () => {
      daily = await readDaily(controller);
      screen.redraw();
    }),
    async press(key) {
      if (key === 'x') screen.quit();
      else if (key === 'escape') screen.back();
      else if (key === 'enter') {
        await playDaily(controller);
        screen.back();
        onPlay();
      }
    },
    view: (area) => (
      <Frame
        area={area}
        keys={hints(`Enter ${dailyAction(daily).toLowerCase()}`, 'Esc back', 'x leave')}
        status={problem(controller.getState().notices[0]?.text)}
      >
        <Card area={area} title={`Daily deal: ${daily.today.date}`}>
          <Text>{describeDaily(daily)}</Text>
          <Blank />
          <Text dimColor>{daily.week.map(({ weekday }) => weekday).join(' ')}</Text>
          <Text color={ACCENT}>
            {daily.week.map(({ earned }) => (earned ? ' ● ' : ' · ')).join(' ')}
          </Text>
          <Text bold>{describeStreak(daily.streak)}</Text>
          <Blank />
          <Paragraph width={cardWidth(area)} dimColor>
            {describeDailyRules()}
          </Paragraph>
        </Card>
        {/* Outside the card, so that selecting it takes no border along. */}
        {shareLine(daily) && (
          <>
            <Blank />
            <Text dimColor>Select this line to share it:</Text>
            <Text>{shareLine(daily)}</Text>
          </>
        )}
      </Frame>
    ),
  };
}
