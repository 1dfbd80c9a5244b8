import { type Batch, type BatchOptions, type Engine, KibitzError } from '@kibitz/engine';
import { ArrayAnswer } from './arrays.ts';
import type { Fields } from './request.ts';

/** The actions for so many games fit on a line, as digits or as a list with spaces. */
const MAX_COUNT = 2 ** 18;
/** Longer lists than this, in JSON, would take a client seconds to read and gigabytes to hold. */
const MAX_LISTED_CELLS = 2 ** 22;
const ZERO = '0'.charCodeAt(0);

/** The one batch of games that a client steps. The engine checks what it is given. */
export class BatchSession {
  #current: { readonly batch: Batch; readonly binary: boolean } | undefined;

  /** A request that is refused leaves the last batch in play. */
  reset(engine: Engine, fields: Fields, usualFourRate: number | undefined): ArrayAnswer {
    const { count, size, seed, boards, rules, spawner, goal } = fields;
    const binary = fields.binary ?? false;
    if (typeof binary !== 'boolean') {
      throw new KibitzError('invalid-argument', 'binary must be true or false');
    }
    if (typeof count === 'number' && count > MAX_COUNT) {
      throw new KibitzError('limit-exceeded', `count must be at most ${MAX_COUNT}, not ${count}`);
    }
    const fourRate = fields.fourRate ?? usualFourRate;
    // The engine says why it refuses those of a game's options that a batch cannot honour.
    const options = { count, size, seed, fourRate, rules, spawner, goal };
    const batch = engine.newBatch(options as BatchOptions);
    if (!binary && batch.boards.length > MAX_LISTED_CELLS) {
      const message = `a batch of over ${MAX_LISTED_CELLS} cells needs "binary": true`;
      throw new KibitzError('limit-exceeded', message);
    }
    if (boards !== undefined && boards !== null) batch.setBoards(boards as number[]);
    this.#current = { batch, binary };
    return new ArrayAnswer(
      { boards: batch.boards, legal: batch.legal, seeds: batch.seeds },
      binary,
    );
  }

  step({ actions, skipEnded }: Fields): ArrayAnswer {
    const { batch, binary } = this.#inPlay();
    batch.step(typeof actions === 'string' ? digitsOf(actions) : (actions as number[]), {
      skipEnded: skipEnded as boolean | undefined,
    });
    const { boards, legal, rewards, scores, ended } = batch;
    return new ArrayAnswer({ boards, legal, rewards, scores, ended, ...endingsOf(batch) }, binary);
  }

  afterstates(): ArrayAnswer {
    const { batch, binary } = this.#inPlay();
    return new ArrayAnswer({ ...batch.afterstates() }, binary);
  }

  #inPlay(): { readonly batch: Batch; readonly binary: boolean } {
    if (this.#current) return this.#current;
    throw new KibitzError('invalid-argument', 'there are no games yet, so send a reset first');
  }
}

function digitsOf(text: string): Uint8Array {
  const stray = text.search(/\D/);
  if (stray >= 0) {
    throw new KibitzError('invalid-argument', `actions[${stray}] must be a digit from 0 to 3`);
  }
  const digits = Buffer.from(text, 'latin1');
  for (let at = 0; at < digits.length; at++) digits[at] -= ZERO;
  return digits;
}

/** Only for the games that have just ended, which are few. */
function endingsOf(batch: Batch): { finalBoards: Uint8Array; finalScores: Float64Array } {
  const cells = batch.size.rows * batch.size.cols;
  const games: number[] = [];
  const { ended } = batch;
  for (let game = ended.indexOf(1); game >= 0; game = ended.indexOf(1, game + 1)) games.push(game);
  const finalBoards = Buffer.allocUnsafe(games.length * cells);
  const finalScores = new Float64Array(games.length);
  for (const [at, game] of games.entries()) {
    finalBoards.set(batch.finalBoards.subarray(game * cells, (game + 1) * cells), at * cells);
    finalScores[at] = batch.finalScores[game];
  }
  return { finalBoards, finalScores };
}
