import type { Game } from '@kibitz/engine';
import {
  describeOutcome,
  describeVerdict,
  formatDelay,
  hasOwnOdds,
  isInEndgame,
  messageOf,
  type ReplayState,
  type ReviewProgress,
  type Whose,
} from '@kibitz/play';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { GRADE_COLOURS } from '../../review/paint.ts';
import {
  FOOTER_HEIGHT,
  Frame,
  hints,
  type KeyHint,
  problem,
  type Status,
} from '../parts/frame.tsx';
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
  readonly whole: Game;
  readonly replay: ReplayState;
  readonly progress: ReviewProgress;
  readonly whose: Whose;
  readonly message: string | undefined;
  readonly answer: string | undefined;
  readonly canRetry: boolean;
}

export function ReviewView(props: ReviewViewProps): ReactNode {
  const { area, title, whole, replay, progress, whose } = props;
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
            <Text bold>
              {progress.fallback && 'Provisional. '}
              {progress.review && describeOutcome(whole, progress.review)}
            </Text>
          </Box>
          <Text>{progress.habit?.advice}</Text>
        </Box>
      </Box>
      <Table
        room={roomFor(outcomeHeight)}
        picture={{
          board: replay.game.board,
          marked: replay.game.lastStep?.tile.index,
          starred: progress.moves.at(replay.position)?.cells,
        }}
        panel={(width) => (
          <ReviewPanel
            title={title}
            width={width}
            replay={replay}
            progress={progress}
            whose={whose}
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
  whose,
  message,
  answer,
}: ReviewViewProps): Status | undefined {
  const { position, playing, delay } = replay;
  const { moves, error, fallback } = progress;
  if (answer !== undefined) return { text: promptText('Jump to move:', answer) };
  if (message) return problem(message);
  if (error) return problem(`The review stopped: ${messageOf(error)}.`);
  if (playing) return { text: `Playing: ${formatDelay(delay)}.` };
  if (position === 0 && fallback) return problem(`Provisional grades. ${fallback.text}`);
  const move = moves[position];
  return move && { text: describeVerdict(move, whose), colour: GRADE_COLOURS[move.grade] };
}

function keysFor({ replay, progress, whose, answer, canRetry }: ReviewViewProps): KeyHint[] {
  if (answer !== undefined) return hints('Enter jump', 'Esc cancel');
  if (replay.playing) return hints('Space pause', '+ faster', '- slower', 'x leave');
  const move = progress.moves.at(replay.position);
  const ways = canRetry ? [isInEndgame(move) ? 'k practise' : 'r retry', 'Esc back'] : ['x leave'];
  const here = move && move.best !== move.played && !move.unsure ? 'm show me' : 'Space play';
  return hints(
    '←→ step',
    here,
    'n next mistake',
    progress.review?.endgames.length ? 'e endgames' : 'g stages',
    ...ways,
    '? help',
    ...(move && hasOwnOdds(move, move)
      ? [whose === 'yours' ? 'f the AI’s chance' : 'f your chance']
      : []),
    'j jump',
    't turning point',
  );
}
