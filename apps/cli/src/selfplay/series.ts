import type { GameRequest, GameResult, PlayedGame, Player } from './player.ts';

export interface SeriesPlan {
  readonly firstSeed: number;
  readonly games: number;
  readonly request: GameRequest;
}

/** Games with consecutive seeds, shared out among threads and reported in seed order. */
export class Series {
  /** The games reported so far. */
  readonly played: PlayedGame[] = [];
  readonly #plan: SeriesPlan;
  readonly #report: (game: PlayedGame) => void;
  /** Games that finished before an earlier one, by their place in the series. */
  readonly #early = new Map<number, PlayedGame>();
  readonly #tallies: Float64Array[] = [];
  #started = 0;
  #isStopped = false;

  constructor(plan: SeriesPlan, report: (game: PlayedGame) => void) {
    this.#plan = plan;
    this.#report = report;
  }

  get finishedCount(): number {
    return this.played.length + this.#early.size;
  }

  /** Every move made so far, those of unfinished games too. */
  get moveCount(): number {
    return this.#tallies.reduce((sum, tally) => sum + tally[0], 0);
  }

  get results(): GameResult[] {
    return this.played.map((game) => game.result);
  }

  /** Has one thread play games until none is left. */
  async employ(player: Player): Promise<void> {
    const { firstSeed, games, request } = this.#plan;
    const tally = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
    this.#tallies.push(tally);
    while (this.#started < games) {
      const place = this.#started++;
      const game = { ...request.game, seed: firstSeed + place };
      const played = await player.playGame({ ...request, game }, tally);
      if (this.#isStopped) return;
      this.#early.set(place, played);
      while (this.#early.has(this.played.length)) this.#release(this.played.length);
    }
  }

  /** Reports the finished games that still wait for an earlier one, and takes no more. */
  stop(): void {
    this.#isStopped = true;
    for (const place of [...this.#early.keys()].sort((a, b) => a - b)) this.#release(place);
  }

  #release(place: number): void {
    const game = this.#early.get(place) as PlayedGame;
    this.#early.delete(place);
    this.played.push(game);
    this.#report(game);
  }
}
