import {
  describeAwaiting,
  describeLeftOut,
  describeRoutine,
  type KindProgress,
  onNewDay,
  type Progress,
  progressText,
  readProgress,
} from '@kibitz/play';
import chalk from 'chalk';
import { Box, Text } from 'ink';
import { endgameSections, figuresLine, type Section, sectionsOf } from '../../progress/sections.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { Canvas } from '../parts/canvas.tsx';
import { Card, cardWidth } from '../parts/card.tsx';
import { cycle, directionOf } from '../parts/choices.ts';
import { Blank, Heading } from '../parts/field.tsx';
import { aboveFooter, Frame, hints, problem, type Status } from '../parts/frame.tsx';
import { Paragraph } from '../parts/paragraph.tsx';
import { ACCENT } from '../theme.ts';

const WIDEST = 120;
const NARROWEST_COLUMN = 39;
/** The title, the figures and the routine. */
const HEADING_HEIGHT = 3;

export async function progressPage({ screen, controller, background }: App): Promise<Page> {
  const read = (): ReturnType<typeof readProgress> =>
    readProgress(controller.saving, controller.getState().gameId);
  let progress = await read();
  /** By its label, since the order may change under the player. */
  let chosen = progress.kinds.at(0)?.label;
  let scrolled = 0;
  async function refresh(): Promise<void> {
    progress = await read();
    screen.redraw();
  }
  const stops = [background.subscribe(refresh), onNewDay(controller.saving.clock, refresh)];
  background.hurry();

  function status(kind: KindProgress | undefined): Status | undefined {
    const { lacking, problem: failure } = background.getState();
    const count = progress.awaitingReview.length;
    const cause = lacking?.missing[0].reason ?? failure;
    const awaiting = count > 0 && describeAwaiting(count, cause);
    const text = [kind && describeLeftOut(kind), awaiting].filter(Boolean).join(' ');
    return problem(controller.getState().notices[0]?.text) ?? { text };
  }

  return {
    close() {
      for (const stop of stops) stop();
    },
    press(key) {
      const [notice] = controller.getState().notices;
      if (notice) controller.dismiss(notice);
      if (key === 'x') return screen.quit();
      if (key === 'escape' || key === 'y') return screen.back();
      const direction = key === 'tab' ? 'right' : directionOf(key);
      if (direction === 'up' || direction === 'down') scrolled += direction === 'up' ? -1 : 1;
      else if (direction) {
        const labels = progress.kinds.map(({ label }) => label);
        chosen = cycle(labels, chosen, direction === 'left' ? -1 : 1);
      }
    },
    view(area) {
      const { kinds } = progress;
      const kind = kinds.find(({ label }) => label === chosen) ?? kinds.at(0);
      const width = Math.min(WIDEST, area.width - 1);
      const height = Math.max(1, aboveFooter(area).height - HEADING_HEIGHT);
      const lines = linesOf(progress, kind, width);
      scrolled = Math.max(0, Math.min(scrolled, lines.length - height));
      const keys = hints(
        ...(kinds.length > 1 ? ['←→ kind of game'] : []),
        ...(lines.length > height ? ['↑↓ scroll'] : []),
        'Esc back',
        'x leave',
      );
      return (
        <Frame area={area} keys={keys} status={status(kind)}>
          {kind || lines.length > 0 ? (
            <Box flexDirection="column" width={width} flexGrow={1}>
              <Heading>
                {kind ? `Progress: ${kind.label}${placeOf(kind, kinds)}` : 'Progress'}
              </Heading>
              <Text bold wrap="truncate">
                {kind ? figuresLine(kind) : ' '}
              </Text>
              <Text dimColor wrap="truncate">
                {describeRoutine(progress)}
              </Text>
              {kind?.finished.length === 0 && lines.length === 0 && (
                <Text>{`\n${progressText.none()}`}</Text>
              )}
              <Canvas lines={lines.slice(scrolled, scrolled + height)} width={width} />
            </Box>
          ) : (
            <Card area={area} title="Progress">
              <Paragraph width={cardWidth(area)}>{progressText.none()}</Paragraph>
              <Blank />
              <Text dimColor>{describeRoutine(progress)}</Text>
            </Card>
          )}
        </Frame>
      );
    },
  };
}

function placeOf(kind: KindProgress, kinds: readonly KindProgress[]): string {
  return kinds.length > 1 ? ` (${kinds.indexOf(kind) + 1} of ${kinds.length})` : '';
}

/** In two columns, where they fit. */
function linesOf(progress: Progress, kind: KindProgress | undefined, width: number): string[] {
  const columns = width >= 2 * NARROWEST_COLUMN ? 2 : 1;
  const columnWidth = Math.floor(width / columns);
  const all = [
    ...(kind ? sectionsOf(kind, columnWidth) : []),
    ...endgameSections(progress, columnWidth),
  ];
  return all.flatMap((_, at) =>
    at % columns ? [] : ['', ...sideBySide(all.slice(at, at + columns), columnWidth)],
  );
}

function sideBySide(sections: readonly Section[], width: number): string[] {
  const length = Math.max(0, ...sections.map((section) => section.length));
  return Array.from({ length }, (_, row) => {
    const line = sections.map((section) => (section[row] ?? '').padEnd(width).slice(0, width));
    return row === 0
      ? chalk.bold(line.join(''))
      : line.join('').replace(/[▁-█]+/g, (bar) => chalk[ACCENT](bar));
  });
}
