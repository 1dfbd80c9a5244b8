import type { GameOptions } from '@kibitz/engine';
import type { GameRequest, GameResult, PlayedGame, Player } from './game.ts';

export interface SeriesPlan {
  readonly firstSeed: number;
  readonly games: number;
  readonly request: Omit<GameRequest, 'number' | 'game'> & { readonly game: GameOptions };
}

export interface SeriesListener {
  /** Called as each game ends, in any order. */
  finished(game: PlayedGame): void;
  /** Called in seed order. `place` counts the games reported before this one. */
  report(result: GameResult, place: number): void;
}

/** Games with consecutive seeds, shared out among players and reported in seed order. */
export class Series {
  /** The games reported so far. */
  readonly results: GameResult[] = [];
  readonly #plan: SeriesPlan;
  readonly #listener: SeriesListener;
  /** Games that finished before an earlier one, by their place in the series. */
  readonly #early = new Map<number, GameResult>();
  readonly #tallies: Float64Array[] = [];
  #started = 0;
  #isStopped = false;

  constructor(plan: SeriesPlan, listener: SeriesListener) {
    this.#plan = plan;
    this.#listener = listener;
  }

  get finishedCount(): number {
    return this.results.length + this.#early.size;
  }

  /** Every move made so far, those of unfinished games too. */
  get moveCount(): number {
    return this.#tallies.reduce((sum, tally) => sum + tally[0], 0);
  }

  /** Has one player play games until none is left. */
  async playWith(player: Player): Promise<void> {
    const { firstSeed, games, request } = this.#plan;
    const tally = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
    this.#tallies.push(tally);
    while (this.#started < games) {
      const place = this.#started++;
      const game = { ...request.game, seed: firstSeed + place };
      const played = await player.playGame({ ...request, game, number: place + 1 }, tally);
      if (this.#isStopped) return;
      this.#early.set(place, played.result);
      this.#listener.finished(played);
      while (this.#early.has(this.results.length)) this.#release(this.results.length);
    }
  }

  /** Reports the finished games that still wait for an earlier one, and takes no more. */
  stop(): void {
    this.#isStopped = true;
    for (const place of [...this.#early.keys()].sort((a, b) => a - b)) this.#release(place);
  }

  #release(place: number): void {
    const result = this.#early.get(place) as GameResult;
    this.#early.delete(place);
    this.results.push(result);
    this.#listener.report(result, this.results.length - 1);
  }
}
