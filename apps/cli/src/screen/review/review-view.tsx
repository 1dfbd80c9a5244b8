import type { Game } from '@kibitz/engine';
import {
  formatDelay,
  type ReplayState,
  type ReviewProgress,
  type ReviewView,
  reviewText,
  sentences,
  type Whose,
} from '@kibitz/play';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { causeOf } from '../../io/failure.ts';
import { GRADE_COLOURS } from '../../review/paint.ts';
import { toggleHints } from '../game/comparison.tsx';
import {
  FOOTER_HEIGHT,
  Frame,
  hints,
  type KeyHint,
  problem,
  type Status,
} from '../parts/frame.tsx';
import { Paragraph } from '../parts/paragraph.tsx';
import { promptText } from '../parts/prompt.ts';
import { Table, tableScale } from '../parts/table.tsx';
import type { Area } from '../terminal/display.ts';
import { Chart } from './chart.tsx';
import { REVIEW_PANEL_HEIGHT, ReviewPanel } from './review-panel.tsx';

const WIDEST_CHART = 120;
/** The outcome takes up to two lines, and the habit one. */
const OUTCOME_HEIGHTS = [3, 2];

interface ReviewViewProps {
  readonly area: Area;
  readonly title: string;
  readonly view: ReviewView;
  readonly whole: Game;
  readonly replay: ReplayState;
  readonly progress: ReviewProgress;
  readonly whose: Whose;
  readonly message: string | undefined;
  readonly answer: string | undefined;
  readonly canRetry: boolean;
}

export function ReviewScreen(props: ReviewViewProps): ReactNode {
  const { area, title, view, whole, replay, progress, whose } = props;
  const chart = {
    width: Math.min(WIDEST_CHART, area.width - 1),
    height: Math.max(2, Math.floor(area.height / 6)),
  };
  const roomFor = (outcomeHeight: number): Area => ({
    ...area,
    height: area.height - FOOTER_HEIGHT - chart.height - outcomeHeight,
  });
  // The largest boards leave a single line for it.
  const outcomeHeight =
    OUTCOME_HEIGHTS.find((height) => tableScale(whole.settings.size, roomFor(height))) ?? 1;
  return (
    <Frame area={area} status={statusOf(props)} keys={keysFor(props)}>
      <Box height={outcomeHeight} flexShrink={0} overflowY="hidden">
        <Box flexDirection="column" alignItems="center">
          <Box flexShrink={0}>
            <Paragraph width={area.width} bold>
              {sentences(progress.fallback && 'Provisional.', view.outcome)}
            </Paragraph>
          </Box>
          <Text>{progress.habit?.advice}</Text>
        </Box>
      </Box>
      <Table
        room={roomFor(outcomeHeight)}
        picture={{
          board: replay.game.board,
          marked: replay.game.lastStep?.tile.index,
          starred: view.cells,
        }}
        panel={(width) => (
          <ReviewPanel
            title={title}
            width={width}
            replay={replay}
            progress={progress}
            view={view}
          />
        )}
        panelHeight={REVIEW_PANEL_HEIGHT}
      />
      <Chart area={chart} progress={progress} position={replay.position} whose={whose} />
    </Frame>
  );
}

function statusOf({
  replay,
  progress,
  view: { verdict, comment },
  message,
  answer,
}: ReviewViewProps): Status | undefined {
  const { position, playing, delay } = replay;
  const { error, fallback } = progress;
  if (answer !== undefined) return { text: promptText('Jump to move:', answer) };
  if (message) return problem(message);
  if (error) return problem(reviewText.failed({ cause: causeOf(error) }));
  if (playing) return { text: `Playing: ${formatDelay(delay)}.` };
  if (position === 0 && fallback) return problem(`Provisional grades. ${fallback.text}`);
  return verdict && { text: comment.text, colour: verdict.grade && GRADE_COLOURS[verdict.grade] };
}

function keysFor({ replay, progress, view, answer, canRetry }: ReviewViewProps): KeyHint[] {
  if (answer !== undefined) return hints('Enter jump', 'Esc cancel');
  if (replay.playing) return hints('Space pause', '+ faster', '- slower', 'x leave');

  const ways = canRetry ? [view.canPractise ? 'k practise' : 'r retry', 'Esc back'] : ['x leave'];
  const here = view.comment.lesson ? 'm show me' : 'Space play';
  return hints(
    '←→ step',
    here,
    'n next mistake',
    'z explore',
    ...ways,
    '? help',
    progress.review?.endgames.length ? 'e endgames' : 'g stages',
    ...toggleHints(view.toggle),
    'j jump',
    't turning point',
  );
}
