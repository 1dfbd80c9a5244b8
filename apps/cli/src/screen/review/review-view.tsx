import {
  describeVerdict,
  formatDelay,
  messageOf,
  type ReplayState,
  type ReviewProgress,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { GRADE_COLOURS } from '../../review/paint.ts';
import { Blank } from '../parts/field.tsx';
import {
  FOOTER_HEIGHT,
  Frame,
  hints,
  type KeyHint,
  problem,
  type Status,
} from '../parts/frame.tsx';
import { promptText } from '../parts/prompt.ts';
import { Table } from '../parts/table.tsx';
import type { Area } from '../terminal/display.ts';
import { Chart } from './chart.tsx';
import { REVIEW_PANEL_HEIGHT, ReviewPanel } from './review-panel.tsx';

const WIDEST_CHART = 120;

interface ReviewViewProps {
  readonly area: Area;
  readonly title: string;
  readonly replay: ReplayState;
  readonly progress: ReviewProgress;
  readonly message: string | undefined;
  readonly answer: string | undefined;
  readonly canRetry: boolean;
}

export function ReviewView(props: ReviewViewProps): ReactNode {
  const { area, title, replay, progress } = props;
  const chart = {
    width: Math.min(WIDEST_CHART, area.width - 1),
    height: Math.max(2, Math.floor(area.height / 6)),
  };
  return (
    <Frame area={area} status={statusOf(props)} keys={keysFor(props)}>
      <Table
        room={{ ...area, height: area.height - FOOTER_HEIGHT - chart.height - 1 }}
        picture={{ board: replay.game.board, marked: replay.game.lastStep?.tile.index }}
        panel={() => <ReviewPanel title={title} replay={replay} progress={progress} />}
        panelHeight={REVIEW_PANEL_HEIGHT}
      />
      <Blank />
      <Chart area={chart} progress={progress} position={replay.position} />
    </Frame>
  );
}

function statusOf({ replay, progress, message, answer }: ReviewViewProps): Status | undefined {
  const { position, total, playing, delay } = replay;
  const { moves, review, error, fallback } = progress;
  if (answer !== undefined) return { text: promptText('Jump to move:', answer) };
  if (message) return problem(message);
  if (error) return problem(`The review stopped: ${messageOf(error)}.`);
  if (playing) return { text: `Playing: ${formatDelay(delay)}.` };
  if (position === 0 && fallback) return problem(`Provisional grades. ${fallback.text}`);
  if ((position === 0 || position === total) && review?.ending) return { text: review.ending.text };
  const move = moves[position];
  return move && { text: describeVerdict(move), colour: GRADE_COLOURS[move.grade] };
}

function keysFor({ replay, answer, canRetry }: ReviewViewProps): KeyHint[] {
  if (answer !== undefined) return hints('Enter jump', 'Esc cancel');
  if (replay.playing) return hints('Space pause', '+ faster', '- slower', 'x leave');
  const ways = canRetry ? ['r retry', 'Esc back'] : ['x leave'];
  const first = ['←→ step', 'Space play', 'j jump', 'n next mistake'];
  return hints(...first, ...ways, '? help', 't turning point');
}
