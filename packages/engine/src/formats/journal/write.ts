import { invalidArgument } from '../../board/arguments.ts';
import { faceValue, toBoard } from '../../board/grid.ts';
import { type GameState, ImmutableGame } from '../../game/game.ts';
import {
  isMove,
  type StepCode,
  stepCell,
  stepDirection,
  stepExponent,
} from '../../game/step-code.ts';
import type { Game } from '../../game/types.ts';
import { EMPTY_HEAD, type JournalHead, seal } from './checksum.ts';
import { MARK, MOVE_LETTERS, NOTE, PLAIN_VERSION, SIGNATURE } from './syntax.ts';

const STEPS_PER_LINE = 24;

export function writeJournal(state: GameState): string {
  const { rules, goal, fourRate, spawner, seed } = state.settings;
  const { grid, score } = state.timeline.atStep(0);
  const header = { rules, goal, fourRate, spawner, seed, score, board: toBoard(grid) };
  return [
    `${SIGNATURE} ${PLAIN_VERSION}`,
    seal(EMPTY_HEAD, JSON.stringify(header)),
    ...changeLines(EMPTY_HEAD, 0, state),
    seal(headOf(state), MARK.complete),
    '',
  ].join('\n');
}

/**
 * The text to append to the save of `saved` to make it a save of `current`, at a cost that depends
 * only on what changed. Undefined where only `writeGame` will do, as for two different games.
 */
export function writeGameUpdate(saved: Game, current: Game): string | undefined {
  const from = ImmutableGame.stateOf(saved);
  const to = ImmutableGame.stateOf(current);
  const shared = from.timeline.sharedSteps(to.timeline);
  if (shared === undefined) return undefined;
  // Only writing a step drops those after it, so the last one is written again.
  const onlyDropsSteps = shared === to.timeline.stepCount && shared < from.timeline.stepCount;
  const kept = onlyDropsSteps ? shared - 1 : shared;
  const dropsMark = (from.assisted && !to.assisted) || (from.playedOn && !to.playedOn);
  if (kept < 0 || dropsMark) return undefined;
  return appended(changeLines(headOf(from), kept, to));
}

/**
 * As `writeGameUpdate`, for a save that has notes, and with one more if it is given. Any game with
 * the same settings and opening can follow: where need be, all its steps are written again.
 */
export function writeSaveUpdate(saved: Game, current: Game, note?: object): string {
  const startOver = (): string[] => [
    seal(headOf(ImmutableGame.stateOf(saved)), MARK.startOver),
    ...changeLines(EMPTY_HEAD, 0, ImmutableGame.stateOf(current)),
  ];
  // The note comes first, so that no step is ever stored without what is said of it.
  return (note ? writeNote(note) : '') + (writeGameUpdate(saved, current) ?? appended(startOver()));
}

export function writeNote(note: object): string {
  try {
    return appended([seal(EMPTY_HEAD, NOTE + JSON.stringify({ ...note }))]);
  } catch {
    throw invalidArgument('a note', 'an object that JSON can hold', note);
  }
}

/** The line break comes first, so that an update never runs on from a torn one. */
function appended(lines: readonly string[]): string {
  return lines.map((line) => `\n${line}`).join('');
}

/** The lines that take a journal from `start` to `to`, given the steps that they share. */
function changeLines(start: JournalHead, shared: number, to: GameState): string[] {
  const { timeline, position } = to;
  const lines: string[] = [];
  let head = start;
  let cursor = start.cursor;
  let text = to.assisted && !start.assisted ? MARK.assisted : '';
  if (to.playedOn && !start.playedOn) text += MARK.playedOn;

  if (shared < timeline.stepCount) {
    text += seek(cursor, shared);
    for (cursor = shared; cursor < timeline.stepCount; cursor++) {
      if (cursor > shared && (cursor - shared) % STEPS_PER_LINE === 0) {
        lines.push(seal(head, text));
        head = headAt(to, cursor, cursor);
        text = '';
      }
      text += stepText(timeline.stepAt(cursor));
    }
  }
  text += seek(cursor, position.stepCount);
  if (text) lines.push(seal(head, text));
  return lines;
}

function headOf(state: GameState): JournalHead {
  return headAt(state, state.position.stepCount, state.timeline.stepCount);
}

function headAt(state: GameState, cursor: number, length: number): JournalHead {
  const { timeline, assisted, playedOn } = state;
  const lastStep = cursor > 0 ? timeline.stepAt(cursor - 1) : 0;
  return { cursor, length, lastStep, assisted, playedOn };
}

function seek(from: number, to: number): string {
  if (from === to) return '';
  return to < from ? `${MARK.back}${from - to}` : `${MARK.forward}${to - from}`;
}

function stepText(code: StepCode): string {
  const exponent = stepExponent(code);
  if (!isMove(code)) return `${MARK.place}${stepCell(code)}=${faceValue(exponent)}`;
  return `${MOVE_LETTERS[stepDirection(code) * 2 + exponent - 1]}${stepCell(code)}`;
}
