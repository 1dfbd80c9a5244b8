import type { Game, Level } from '@kibitz/engine';
import { reviewText } from '../catalogue/en/review.ts';
import type { Controller } from '../controller/types.ts';
import type { Clock } from '../model/clock.ts';
import { isInEndgame } from '../model/cost.ts';
import { endgameFrom, isSmallBoard } from '../practice/endgames/endgames.ts';
import type { Practice } from '../practice/practice.ts';
import { makePuzzles } from '../practice/puzzles/collect.ts';
import type { DrillChoice } from '../practice/types.ts';
import type { BackgroundReviews } from '../progress/background.ts';
import { type Exploration, explorationOf } from '../review/exploration.ts';
import { type Lesson, lessonOf } from '../review/lesson.ts';
import { createReplay } from '../review/replay.ts';
import { startReview } from '../review/run.ts';
import type { Replay, ReviewRun } from '../review/types.ts';
import { skillBehind } from '../review/unasked.ts';
import type { Solver } from '../solver/types.ts';

export interface ReviewOptions {
  readonly clock: Clock;
  readonly solvers: readonly Solver[];
  /** The move to open on, in place of the one that mattered most. */
  readonly startAt?: number | undefined;
  /** Default: the player's level. */
  readonly level?: Level | undefined;
  /** Without it the game is only looked at: it stays at its start, and nothing is kept. */
  readonly player?: {
    readonly controller: Controller;
    readonly background: BackgroundReviews;
    /** Default: the game on the board. */
    readonly gameId: string | undefined;
  };
}

/** A game to step through, while its moves are graded. Every function works unbound. */
export interface OpenReview {
  readonly game: Game;
  readonly replay: Replay;
  readonly run: ReviewRun;
  /** For Show me, where the move on show had a better one. */
  lesson(): Lesson | undefined;
  /** Plays on from the position on show. */
  readonly retry: (() => void) | undefined;
  /** The endgame from a move on, or from the one on show, where that move is in one. */
  drillFrom(move?: number): DrillChoice | undefined;
  /** The position on show, to explore. */
  explore(): Exploration;
  /** Says what came of it. */
  makePuzzles(practice: Practice): Promise<string>;
  close(): void;
}

export function openReview(
  game: Game,
  { clock, solvers, startAt, level, player }: ReviewOptions,
): OpenReview {
  const state = player?.controller.getState();
  const id = player?.gameId ?? state?.gameId;
  const keptIn = player && id ? { store: player.controller.saving.records.store, id } : undefined;
  const replay = createReplay(game, clock, startAt);
  const findSkill = async (): Promise<number | undefined> =>
    player && id ? skillBehind(await player.controller.pastGames(), id) : undefined;
  const asked = { solvers, level: level ?? state?.settings.level, keptIn, findSkill };
  const run = startReview(game, asked);
  const skill = (): number | undefined => run.getState().moves.at(0)?.skill;
  // The review in the background is most likely of the same game.
  const resume = player?.background.pause();
  void run.finished.then(({ review }) => {
    const { position, playing, total } = replay.getState();
    const isUntouched = !playing && position === 0 && startAt === undefined;
    if (player && review && isUntouched) replay.jump(review.keyMove ?? total);
  });

  return {
    game,
    replay,
    run,
    lesson() {
      const { position, game: before } = replay.getState();
      const move = run.getState().moves.at(position);
      const hadBetter = move && move.best !== move.played && !move.unsure;
      return hadBetter ? lessonOf(before, before.board, move) : undefined;
    },
    retry: player && (() => player.controller.retry(game, replay.getState().position, skill())),
    drillFrom(move = replay.getState().position) {
      const isTight = isSmallBoard(game.settings.size) && move < game.moveCount;
      return isTight || isInEndgame(run.getState().moves.at(move))
        ? endgameFrom(game.at(move))
        : undefined;
    },
    explore: () =>
      explorationOf(replay.getState().game, {
        level: asked.level,
        skill: skill(),
      }),
    async makePuzzles(practice) {
      const { review } = run.getState();
      return review ? makePuzzles(practice, game, id, review.moves) : reviewText.notFinished();
    },
    close() {
      replay.pause();
      run.cancel();
      resume?.();
    },
  };
}
