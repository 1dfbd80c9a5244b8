import { checkDirection, checkWholeNumber, describe, invalidArgument } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { exponentOf, faceValue, toBoard } from '../board/grid.ts';
import { LIMITS } from '../board/limits.ts';
import { type Board, DIRECTIONS, type Direction } from '../board/types.ts';
import { traceMotion } from './motion.ts';
import { applyStep, finishMove, type Position } from './position.ts';
import { nextSpawn, type Spawn } from './spawners.ts';
import {
  isMove,
  moveCode,
  placementCode,
  type StepCode,
  stepCell,
  stepDirection,
  stepExponent,
} from './step-code.ts';
import type { Timeline } from './timeline.ts';
import type { Game, GameSettings, Motion, Step, Tile, Turn } from './types.ts';

/** All there is to a game. */
export interface GameState {
  readonly settings: GameSettings;
  readonly timeline: Timeline;
  readonly position: Position;
  readonly assisted: boolean;
  readonly playedOn: boolean;
  /** The 2048verse replay that the game was read from. Its records hold the moves' times. */
  readonly verse?: { readonly timeline: Timeline; readonly records: string } | undefined;
}

export class ImmutableGame implements Game {
  readonly settings: GameSettings;
  readonly score: number;
  readonly moveCount: number;
  readonly goal: number | null;
  readonly assisted: boolean;
  readonly #state: GameState;
  #board: Board | undefined;

  constructor(state: GameState) {
    this.settings = state.settings;
    this.score = state.position.score;
    this.moveCount = state.position.moveCount;
    const { goal } = state.settings;
    // Before the tile that met it, a goal that was played past still stands.
    this.goal = state.playedOn && state.position.maxTile >= (goal ?? 0) ? null : goal;
    this.assisted = state.assisted;
    this.#state = state;
    Object.freeze(this);
  }

  static stateOf(game: Game): GameState {
    if (typeof game === 'object' && game !== null && #state in game) return game.#state;
    throw invalidArgument('game', 'a game from newGame or readGame', game);
  }

  get board(): Board {
    this.#board ??= Object.freeze(toBoard(this.#state.position.grid).map(Object.freeze)) as Board;
    return this.#board;
  }

  get maxTile(): number {
    return this.#state.position.maxTile;
  }

  get status(): Game['status'] {
    if (this.#isWon()) return 'won';
    const { timeline, position } = this.#state;
    return timeline.mover.legalMoves(position.grid) === 0 ? 'lost' : 'playing';
  }

  get lastStep(): Step | undefined {
    if (!this.canUndo) return undefined;
    const { timeline, position } = this.#state;
    const code = timeline.stepAt(position.stepCount - 1);
    const tile = tileOf(code);
    if (!isMove(code)) return { kind: 'place', tile };
    const gained = position.score - timeline.before(position).score;
    return { kind: 'move', direction: DIRECTIONS[stepDirection(code)], tile, gained };
  }

  get canUndo(): boolean {
    return this.#state.position.stepCount > 0;
  }

  get canRedo(): boolean {
    return this.#state.position.stepCount < this.#state.timeline.stepCount;
  }

  move(direction: Direction, tile?: Tile): Game {
    const way = checkDirection(direction);
    const supplied = tile === undefined ? undefined : this.#checkNewTile(tile);
    const { settings, timeline, position } = this.#state;
    const slid = this.#isWon() ? undefined : timeline.mover.slide(position.grid, way);
    if (!slid) return this;
    const { index, exponent } = supplied ?? nextSpawn(timeline.mover, slid.grid, settings);
    const code = moveCode(way, index, exponent);
    // Playing on from an earlier position is an undo, however that position was reached.
    const assisted = this.assisted || this.canRedo;
    return this.#record(code, finishMove(timeline.departure(position), slid, code), assisted);
  }

  place(index: number, value: number): Game {
    this.#checkIndex(index);
    const exponent = exponentOf(value);
    if (exponent === undefined) {
      const expected = `0 or a power of two from 2 to 2^${exponentOf(LIMITS.maxTile)}`;
      throw invalidArgument('a placed tile', expected, value);
    }
    const { timeline, position } = this.#state;
    if (position.grid.cells[index] === exponent) return this;
    const code = placementCode(index, exponent);
    return this.#record(code, applyStep(timeline.mover, timeline.departure(position), code), true);
  }

  undo(): Game {
    if (!this.canUndo) return this;
    const { timeline, position } = this.#state;
    return this.#with({ position: timeline.before(position), assisted: true });
  }

  redo(): Game {
    if (!this.canRedo) return this;
    const { timeline, position } = this.#state;
    return this.#with({ position: timeline.after(position) });
  }

  playOn(): Game {
    return this.#isWon() ? this.#with({ playedOn: true }) : this;
  }

  markAssisted(): Game {
    return this.assisted ? this : this.#with({ assisted: true });
  }

  motion(): readonly Motion[] {
    const step = this.lastStep;
    if (step?.kind !== 'move') return [];
    const { timeline, position } = this.#state;
    return traceMotion(timeline.before(position).grid, step.direction);
  }

  at(moveCount: number): Game {
    const { timeline } = this.#state;
    checkWholeNumber('the move count', moveCount, timeline.moveCount);
    if (moveCount === this.moveCount) return this;
    return this.#with({ position: timeline.atMove(moveCount) });
  }

  turns(from = 0, to = this.moveCount): IterableIterator<Turn> {
    checkWholeNumber('from', from, Number.MAX_SAFE_INTEGER);
    checkWholeNumber('to', to, Number.MAX_SAFE_INTEGER);
    return replayTurns(this.#state.timeline, from, Math.min(to, this.moveCount));
  }

  #isWon(): boolean {
    return this.goal !== null && this.maxTile >= this.goal;
  }

  #with(changes: Partial<GameState>): Game {
    return new ImmutableGame({ ...this.#state, ...changes });
  }

  #record(code: StepCode, position: Position, assisted: boolean): Game {
    const { settings, playedOn, verse } = this.#state;
    const timeline = this.#state.timeline.extend(this.#state.position, code, position);
    return new ImmutableGame({ settings, timeline, position, assisted, playedOn, verse });
  }

  #checkIndex(index: number): number {
    return checkWholeNumber('a cell index', index, this.#state.position.grid.cells.length - 1);
  }

  #checkNewTile(tile: Tile): Spawn {
    if (typeof tile !== 'object' || tile === null) {
      throw invalidArgument('a new tile', 'an object with an index and a value', tile);
    }
    const { index, value } = tile;
    if (value !== 2 && value !== 4) {
      throw new KibitzError('illegal-move', `a new tile must be 2 or 4, not ${describe(value)}`);
    }
    return { index: this.#checkIndex(index), exponent: value / 2 };
  }
}

function* replayTurns(timeline: Timeline, from: number, to: number): IterableIterator<Turn> {
  if (from >= to) return;
  for (let at = timeline.atMove(from); at.moveCount < to; at = timeline.after(at)) {
    const code = timeline.stepAt(at.stepCount);
    if (!isMove(code)) continue;
    const direction = DIRECTIONS[stepDirection(code)];
    yield { board: toBoard(at.grid), direction, tile: tileOf(code) };
  }
}

function tileOf(code: StepCode): Tile {
  return { index: stepCell(code), value: faceValue(stepExponent(code)) };
}
