import { createEngine, DIRECTIONS, type Game, writeGame } from '@kibitz/engine';
import { gameFileName, progressOf, type Store } from '@kibitz/play';

const DIFFERENT_GAMES = 20;
const HOUR = 3_600_000;
const LONG_AGO = Date.UTC(2020, 0);

/**
 * Fills a store with finished games of about 200 moves, as release 727288f kept them. Every other
 * one was deleted too long ago to bring back. Opening the store gives today's layout.
 */
export async function fillStore(store: Pick<Store, 'write'>, games: number): Promise<void> {
  const engine = await createEngine();
  const played: Game[] = [];
  for (let seed = 1; seed <= DIFFERENT_GAMES; seed++) {
    let game = engine.newGame({ seed });
    for (let turn = 0; game.status === 'playing'; turn++) game = game.move(DIRECTIONS[turn % 4]);
    played.push(game);
  }
  const texts = played.map((game) => writeGame(game));
  const write = (name: string, record: object): unknown =>
    store.write(name, JSON.stringify(record));
  for (let index = 0; index < games; index++) {
    const [game, text] = [played[index % DIFFERENT_GAMES], texts[index % DIFFERENT_GAMES]];
    const [id, savedAt, progress] = [`game${index}`, LONG_AGO + index * HOUR, progressOf(game)];
    await store.write(gameFileName(id), text);
    await write(`index/${id}.json`, {
      version: 2,
      ...progress,
      savedAt,
      length: text.length,
      notes: { chosen: true },
    });
    await write(`accuracy/${id}.json`, {
      version: 1,
      ...progress,
      accuracy: 50,
      reasons: { buries: 3 },
    });
    if (index % 2) await write(`deleted/${id}.json`, { version: 1, deletedAt: savedAt });
  }
}
