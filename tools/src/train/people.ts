import { strideOf } from '@kibitz/engine/internal';
import { addTile, shapeOf, slideInto } from '../people/board.ts';
import { moverFor, somePerson } from '../people/person.ts';
import { FIRST_TUNING_SEED, seededRandom } from '../seeds.ts';
import type { Basics } from './recipes.ts';
import type { SelfPlay } from './trainer.ts';

const BOARDS_PER_MILLION = 2000;
const KEPT_SHARE = 1 / 3;

/** Plays scripted games, and leaves boards from them in the trainer's memory, laid out as a core would. */
export function loadPeople(
  trainer: SelfPlay,
  { buffer }: WebAssembly.Memory,
  recipe: Basics,
): void {
  const { rows, cols, fourRate, millions } = recipe;
  const random = seededRandom(FIRST_TUNING_SEED);
  const shape = shapeOf(recipe);
  const stride = strideOf(recipe);
  const boardBytes = Math.max(rows * stride, 16);
  const count = Math.min(
    Math.ceil(millions * BOARDS_PER_MILLION),
    Math.floor(trainer.PEOPLES_BYTES.value / boardBytes),
  );
  new Int32Array(buffer, trainer.PEOPLES_BOARDS.value)[0] = count;
  const kept = new Uint8Array(buffer, trainer.PEOPLES_BOARDS.value + 16, count * boardBytes);
  const lanes = Array.from(
    { length: rows * cols },
    (_, cell) => stride * Math.floor(cell / cols) + (cell % cols),
  );

  for (let at = 0; at < kept.length; ) {
    const mover = moverFor(somePerson(random), recipe);
    trainer.dealToPerson(kept.byteOffset + at);
    const cells = Uint8Array.from(lanes, (lane) => kept[at + lane]);
    for (
      let move = mover(cells, random);
      move >= 0 && at < kept.length;
      move = mover(cells, random)
    ) {
      if (random() < KEPT_SHARE) {
        for (const [cell, lane] of lanes.entries()) kept[at + lane] = cells[cell];
        at += boardBytes;
      }
      slideInto(cells, cells.slice(), shape, move);
      addTile(cells, fourRate, random);
    }
  }
}
