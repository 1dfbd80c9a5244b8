import { createEngine, DIRECTIONS, type Engine, type Game } from '@kibitz/engine';
import { createSaving, readProgress, type Store, systemClock } from '@kibitz/play';
import { keepFindings } from '../../../../packages/play/src/library/findings.ts';
import { WORKING_FOLDER } from '../../../../packages/play/src/practice/names.ts';
import { Puzzles } from '../../../../packages/play/src/practice/puzzles/puzzles.ts';
import type { Puzzle } from '../../../../packages/play/src/practice/types.ts';
import { LEDGER_NAME } from '../../../../packages/play/src/store/names.ts';

/** A new player's, and an old hand's. */
export const HISTORIES = [
  { games: 20, puzzles: 0 },
  { games: 2000, puzzles: 5000 },
] as const;

const DIFFERENT_GAMES = 20;
const BETWEEN_GAMES = 4 * 3_600_000;

function circling(engine: Engine, seed: number): Game {
  let game = engine.newGame({ seed });
  for (let turn = 0; game.status === 'playing'; turn++) game = game.move(DIRECTIONS[turn % 4]);
  return game;
}

function* puzzlesOf(engine: Engine): Generator<Puzzle> {
  const odds = { grade: 'blunder', chance: 0.5, reach: 0.5, risk: 0 } as const;
  const rules = { fourRate: 0.1, goal: 2048, target: 2048, evaluator: 'learned' } as const;
  for (let seed = 1; ; seed++) {
    // Openings repeat, and a position is a puzzle only once.
    for (const { board, direction } of circling(engine, seed).turns(30)) {
      yield { ...rules, board, played: direction, moves: [{ direction, ...odds }] };
    }
  }
}

/** Fills a store as months of play would: reviewed games, puzzles, and a look at progress. */
export async function fillStore(
  store: Store,
  { games, puzzles }: Readonly<Record<'games' | 'puzzles', number>>,
): Promise<void> {
  const engine = await createEngine();
  let now = Date.now() - (games + 2) * BETWEEN_GAMES;
  const clock = { ...systemClock, now: (): number => now };
  const fail = (problem: unknown): void => {
    if (problem) throw new Error(String(problem));
  };
  const events = { unreadable: fail, unreachable: fail, health: fail, saved(): void {} };
  const saving = createSaving({ engine, store, clock }, events);

  const played = [];
  for (let seed = 1; seed <= DIFFERENT_GAMES; seed++) {
    const game = circling(engine, seed);
    played.push({ game, review: await engine.review(game, { level: 'fast' }) });
  }
  for (let index = 0; index < games; index++, now += BETWEEN_GAMES) {
    const { game, review } = played[index % played.length];
    const file = saving.library.create(game, {});
    saving.library.save(file);
    await saving.queue.flush();
    await keepFindings(saving, file.id, review);
  }
  const source = puzzlesOf(engine);
  const made = Array.from({ length: puzzles }, () => source.next().value);
  await new Puzzles(saving.records, clock).add(...made);
  // The second look takes away the marks of games that the first has copied.
  await readProgress(saving);
  await readProgress(saving);
}

/** Leave a filled store with something to make again. Each loses more than the one before. */
export const SETBACKS: Readonly<Record<string, (store: Store) => Promise<void>>> = {
  'with no ledger': (store) => removeAll(store, LEDGER_NAME),
  'after a restore': (store) => removeAll(store, LEDGER_NAME, WORKING_FOLDER),
  async 'from 0.1.0'(store) {
    await removeAll(store, LEDGER_NAME, 'practice', 'accuracy');
    for (const name of await store.list('index')) {
      const stored = await store.read(name);
      const { fourRate, goal, length, notes, ...released } = JSON.parse(stored?.text ?? '');
      await store.write(name, JSON.stringify({ ...released, version: 1 }));
    }
  },
};

async function removeAll(store: Store, ...beginnings: string[]): Promise<void> {
  for (const name of await store.list()) {
    if (beginnings.some((beginning) => name.startsWith(beginning))) await store.remove(name);
  }
}
