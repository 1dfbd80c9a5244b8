import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { type Board, DIRECTIONS } from '@kibitz/engine';
import { tableName } from '@kibitz/engine/internal';
import { replaceFile } from '../replace-file.ts';
import type { ExactValues } from './positions.ts';
import { createSolver, lastLayer, markLocked, type Problem, type Solver } from './solver.ts';

function digestOf({ layouts, fourRate, spare, next }: Problem): string {
  return createHash('sha256')
    .update(`${layouts} ${fourRate} ${spare}${next ? ` ${next.floor}` : ''}`)
    .digest('hex')
    .slice(0, 8);
}

/** Every board of a formation with its value, as a move left it: a file for each layer. */
export class Solution {
  readonly problem: Problem;
  readonly solver: Solver;
  readonly folder: string;

  constructor(problem: Problem, checkpoints: string) {
    this.problem = problem;
    this.solver = createSolver(problem);
    this.folder = join(checkpoints, `v2-${tableName(problem)}-${digestOf(problem)}`);
  }

  /** For a formation that has a `next`: every board with which that one can begin. */
  leadInto(entries: Uint16Array, floor: number): void {
    const address = this.solver.reserve(entries.byteLength);
    new Uint16Array(this.solver.memory.buffer, address).set(entries);
    this.solver.setNextTable(address, floor);
  }

  /** Solves the layers that have no file yet, from the highest down. */
  solve(onLayer: (shareDone: number) => void): void {
    const { solver } = this;
    const last = lastLayer(this.problem);
    let start = last;
    while (start >= 0 && existsSync(this.#path(start))) start--;
    if (start < 0) return;

    const [moved, ...toMove] = [0, 1, 2, 3].map(() =>
      solver.reserveValues(Math.max(...solver.sizes)),
    );
    const total = solver.sizes.slice(0, last + 1).reduce((sum, size) => sum + size);
    let left = solver.sizes.slice(0, start + 1).reduce((sum, size) => sum + size);
    for (let layer = start + 2; layer >= 0; layer--) {
      if (layer > start) {
        this.load(layer, moved);
      } else {
        solver.openLayer(layer);
        solver.rateTiles(layer, toMove[(layer + 1) % 3], toMove[(layer + 2) % 3], moved);
        replaceFile(this.#path(layer), solver.valuesAt(moved, layer));
        left -= solver.sizes[layer];
        onLayer(1 - left / total);
      }
      solver.rateMoves(layer, moved, toMove[layer % 3]);
    }
  }

  /** Opens a solved layer, and reads its values into the solver's memory. */
  load(layer: number, address: number): void {
    this.solver.openLayer(layer);
    this.#read(layer, this.solver.valuesAt(address, layer), 0);
  }

  /** The chance to build the twin after each allowed move, from a board in one of the layouts. */
  chances(board: Board): ExactValues {
    const { solver } = this;
    const exponent = Math.log2(this.problem.twin);
    const cells = board.flat().map((tile) => tile && Math.log2(tile));
    const free = cells.filter((cell) => cell > 0 && cell < exponent);
    const layer = free.reduce((sum, cell) => sum + 2 ** (cell - 1), 0);
    const larger = cells.flatMap((cell, at) => (cell > exponent ? [at] : []));
    const marked = markLocked(solver, cells, { larger, smallest: cells.indexOf(exponent) });
    new Uint8Array(solver.memory.buffer).set(marked, solver.BOARD.value);
    solver.openLayer(layer);
    const chances: ExactValues = {};
    for (const [direction, name] of DIRECTIONS.entries()) {
      const index = solver.locate(layer, direction);
      if (index === solver.BUILT.value) chances[name] = 1;
      if (index < 0) continue;
      const [value] = this.#read(layer, new Uint16Array(1), index);
      chances[name] = 1 - (value / solver.FAILED.value) ** 2;
    }
    return chances;
  }

  #read(layer: number, values: Uint16Array, index: number): Uint16Array {
    if (layer > lastLayer(this.problem)) return values.fill(this.solver.FAILED.value);
    const file = openSync(this.#path(layer), 'r');
    const bytes = readSync(file, values, 0, values.byteLength, index * 2);
    closeSync(file);
    if (bytes < values.byteLength) {
      throw new Error(`${this.#path(layer)} is cut short: delete it and solve again`);
    }
    return values;
  }

  #path(layer: number): string {
    return join(this.folder, String(layer));
  }
}
