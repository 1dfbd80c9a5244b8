import { type Direction, RULE_SETS } from '@kibitz/engine';
import { commonText } from '../../catalogue/en/common.ts';
import { practiceText, puzzleText } from '../../catalogue/en/practice.ts';
import { sentences } from '../../catalogue/join.ts';
import { gameFileName } from '../../library/save.ts';
import { dayOf } from '../../model/clock.ts';
import { formatChance, formatCount } from '../../words/numbers.ts';
import { describeReason } from '../../words/reasons.ts';
import {
  describeMatch,
  describeMiss,
  isRight,
  lessonAgainst,
  marksOf,
  ratingOf,
  valuesOf,
} from '../judge.ts';
import type { Practice } from '../practice.ts';
import { createStage } from '../stage.ts';
import type { Drill, DrillState, Puzzle, Rating, Source, Stats } from '../types.ts';
import { collectPuzzles } from './collect.ts';
import { DAILY_SHARE, type StoredPuzzle } from './puzzles.ts';
import { turned } from './symmetry.ts';
import { describeRest } from './words.ts';

/** The answer may rest on the goal and the share of 4s, so the player is told of them. */
function describeTask({ puzzle, answers }: StoredPuzzle): string {
  const { source, goal, target, fourRate } = puzzle;
  return sentences(
    source ? puzzleText.fromGame({ number: source.move + 1 }) : puzzleText.fromEndgame(),
    goal === target && puzzleText.goal({ tile: goal }),
    fourRate !== RULE_SETS['2048'].fourRate && puzzleText.fours({ share: formatChance(fourRate) }),
    answers > 0 && puzzleText.turned(),
  );
}

function describeAnswer(puzzle: Puzzle, answer: Rating): string {
  if (!isRight(answer)) return describeMiss(puzzle, answer);
  const reason = ratingOf(puzzle, puzzle.played)?.reason;
  return sentences(
    puzzleText.right(),
    describeMatch(puzzle, answer),
    puzzleText.mistake({ move: puzzle.played }),
    reason && describeReason(reason),
  );
}

/** The puzzles that are due. One that is missed comes again at the end, another way round. */
export function startRound(practice: Practice): Drill {
  const { engine, controller, puzzles, records, store, clock } = practice;
  const title = puzzleText.title();
  const { getState, subscribe, show } = createStage({ title, text: '' });
  let waiting: string[] = [];
  let size = 0;
  const missed = new Set<string>();
  let solved = 0;
  let firstTime = 0;
  let current: StoredPuzzle | undefined;
  /** The current puzzle's game, while that is stored and the move has not been taken back. */
  let link: Source | undefined;
  let isClosed = false;
  /** An answer is stored before anything after it is read. */
  let noting: Promise<unknown> = Promise.resolve();

  const readDue = async (): Promise<void> => {
    const today = (await records.attempt(() => puzzles.counts()))?.today;
    waiting = ((await records.attempt(() => puzzles.due())) ?? []).slice(0, today || DAILY_SHARE);
  };

  async function begin(): Promise<void> {
    show({ title, text: '' });
    await readDue();
    if (waiting.length === 0) {
      show({ title, text: puzzleText.looking(), awaitsAi: true });
      const isWanted = (): boolean => !isClosed && waiting.length === 0;
      await collectPuzzles(practice, { mayReview: true, isWanted, afterGame: readDue });
    }
    [size, solved, firstTime] = [waiting.length, 0, 0];
    missed.clear();
    await next();
  }

  async function next(): Promise<void> {
    await noting;
    for (const key of [...waiting]) {
      waiting.shift();
      current = await records.attempt(() => puzzles.readIfDue(key));
      link = current && (await linkOf(current.puzzle));
      if (current) return ask(current);
      size--;
    }
    const counts = await records.attempt(() => puzzles.counts());
    const result = size > 0 && puzzleText.roundOver({ part: firstTime, whole: size });
    show({
      title,
      text: sentences(result, counts ? describeRest(counts) : puzzleText.unreadable()),
      stats: counts?.total
        ? [
            [puzzleText.solved(), commonText.partOf({ part: counts.solved, whole: counts.total })],
            [puzzleText.learned(), formatCount(counts.learned)],
          ]
        : [],
      actions: counts?.due
        ? [{ label: puzzleText.another(), key: counts.today ? 'enter' : 'n', run: begin }]
        : [],
      isOver: !counts?.today,
    });
  }

  function statsWith(dueDay?: number): Stats {
    const wait =
      dueDay === undefined ? '' : puzzleText.wait({ count: dueDay - dayOf(clock.now()) });
    const comesBack = wait ? [[puzzleText.comesBack(), wait] as const] : [];
    return [[puzzleText.solved(), commonText.partOf({ part: solved, whole: size })], ...comesBack];
  }

  async function linkOf({ source, board }: Puzzle): Promise<Source | undefined> {
    const isStored =
      source && (await records.attempt(() => store.read(gameFileName(source.gameId))));
    const game = isStored ? await controller.loadGame(source.gameId) : undefined;
    if (!source || !game || source.move >= game.moveCount) return undefined;
    return String(game.at(source.move).board) === String(board) ? source : undefined;
  }

  function ask(stored: StoredPuzzle): void {
    const { puzzle, answers } = stored;
    show({
      title,
      text: describeTask(stored),
      stats: statsWith(),
      game: engine.newGame({ board: turned(puzzle, answers).board, goal: null }),
      awaitsMove: true,
    });
  }

  /** Stores an event, and then shows what follows from it, unless the player has gone on. */
  function note(stored: StoredPuzzle, kind: Parameters<typeof puzzles.note>[1]): void {
    const shown = getState();
    noting = noting.then(() =>
      records.attempt(async () => {
        const after = await puzzles.note(stored.key, kind);
        if (getState() !== shown) return;
        const stats = statsWith(after?.dropped ? undefined : after?.due);
        show({ ...shown, stats });
      }),
    );
  }

  function answer(stored: StoredPuzzle, puzzle: Puzzle, move: Rating): void {
    const { key } = stored;
    const right = isRight(move);
    if (right) solved++;
    if (right && !missed.has(key)) firstTime++;
    if (!right) {
      missed.add(key);
      waiting.push(key);
    }
    let isLeft = false;
    function leave(): void {
      if (!isLeft) void next();
      isLeft = true;
    }
    const onward = { label: practiceText.next(), key: 'enter', run: leave };
    const answered: DrillState = {
      ...getState(),
      text: describeAnswer(puzzle, move),
      stats: statsWith(),
      awaitsMove: false,
      source: link,
      grade: move.grade,
      marks: marksOf(puzzle, move),
      cells: (right ? ratingOf(puzzle, puzzle.played) : move)?.cells,
      values: valuesOf(puzzle),
      lesson: lessonAgainst(puzzle, right ? puzzle.played : move.direction),
      actions: [{ label: puzzleText.remove(), key: 'r', run: drop }, onward],
    };
    function drop(): void {
      const text = puzzleText.removed();
      show({
        ...answered,
        text,
        actions: [{ label: commonText.undo(), key: 'u', run: keep }, onward],
      });
      note(stored, 'dropped');
    }
    function keep(): void {
      show(answered);
      note(stored, 'kept');
    }
    show(answered);
    note(stored, right ? 'solved' : 'missed');
  }

  void begin();
  return {
    getState,
    subscribe,
    move(direction: Direction) {
      if (!current || !getState().awaitsMove) return false;
      const puzzle = turned(current.puzzle, current.answers);
      const move = ratingOf(puzzle, direction);
      if (move) answer(current, puzzle, move);
      return move !== undefined;
    },
    close() {
      isClosed = true;
    },
  };
}
