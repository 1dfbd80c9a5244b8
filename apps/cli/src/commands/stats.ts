import {
  counted,
  describeAwaiting,
  describeLeftOut,
  describeRoutine,
  findingsOf,
  formatCount,
  type GameSummary,
  type KindProgress,
  kindOf,
  originOf,
  type Progress,
  progressText,
  readProgress,
  reviewStored,
  type Saving,
} from '@kibitz/play';
import { print, reportFallback } from '../io/output.ts';
import { showProgress } from '../io/progress.ts';
import { endgameSections, figuresLine, sectionsOf } from '../progress/sections.ts';
import { withSaving } from '../store/with-saving.ts';
import { withWorkers } from '../threads/pool.ts';

const WIDEST = 79;
const NARROWEST = 30;

interface StatsFlags {
  readonly review?: boolean;
  readonly json?: boolean;
}

export function stats(flags: StatsFlags): Promise<void> {
  return withSaving(async (saving) => {
    if (flags.review) await reviewAll(saving);
    const progress = await readProgress(saving);
    await print(...(flags.json ? [JSON.stringify(jsonOf(progress))] : linesOf(progress)));
  });
}

async function reviewAll(saving: Saving): Promise<void> {
  const ids = (await readProgress(saving)).awaitingReview;
  if (ids.length === 0) return;
  let done = 0;
  const line = showProgress(() => `Reviewed ${done} of ${counted(ids.length, 'game')}`);
  await withWorkers(undefined, async (startWorkers) => {
    const [solver] = startWorkers(1);
    for (const id of ids) {
      const outcome = await reviewStored(saving, solver, id);
      if (outcome?.error) throw outcome.error;
      reportFallback(outcome?.fallback);
      done++;
    }
  }).finally(line.stop);
}

function jsonOf({ games, kinds, awaitingReview, ...rest }: Progress): object {
  const gameJson = (game: GameSummary): object => {
    const { id, savedAt, status, score, maxTile, moveCount, notes } = game;
    const facts = {
      origin: originOf(game),
      status,
      score,
      maxTile,
      moveCount,
      daily: notes.daily?.date ?? null,
    };
    return { id, savedAt, ...kindOf(game), ...facts, accuracy: findingsOf(game)?.accuracy ?? null };
  };
  return {
    games: games.filter((game) => originOf(game) === 'own').map(gameJson),
    apart: games.filter((game) => originOf(game) !== 'own').map(gameJson),
    kinds: kinds.map(({ kind, finished, ...figures }) => ({
      ...kind,
      finished: finished.length,
      ...figures,
    })),
    awaitingReview: awaitingReview.length,
    ...rest,
  };
}

function linesOf(progress: Progress): string[] {
  const { kinds, awaitingReview } = progress;
  const own = kinds.filter(({ origin }) => origin === 'own');
  const apart = kinds.filter(({ origin }) => origin !== 'own');
  const paragraphs = [
    ...(own.length > 0 ? own.flatMap(paragraphsOf) : [[progressText.none()]]),
    apart.length > 0 && ['== Kept apart ==', ...apart.map(apartLine)],
    awaitingReview.length > 0 && [
      `${describeAwaiting(awaitingReview.length)} Kibitz sees to that while you play, or now with --review.`,
    ],
    ...endgameSections(progress, chartWidth()),
    [describeRoutine(progress)],
  ];
  return paragraphs.flatMap((lines) => (lines ? ['', ...lines] : [])).slice(1);
}

function chartWidth(): number {
  return Math.max(NARROWEST, Math.min(WIDEST, (process.stdout.columns || 80) - 1));
}

function paragraphsOf(progress: KindProgress): (readonly string[])[] {
  const heading = [`== ${progress.label} ==`, figuresLine(progress), describeLeftOut(progress)];
  return [heading.filter(Boolean), ...sectionsOf(progress, chartWidth())];
}

function apartLine({ label, finished, unfinished, best }: KindProgress): string {
  return `${label}: ${counted(finished.length + unfinished, 'game')}, best ${formatCount(best)}`;
}
