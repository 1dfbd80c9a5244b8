import { createEngine, DIRECTIONS } from '@kibitz/engine';
import { readBackup, restoreBackup, startController, writeBackup } from '../src/index.ts';
import { createMemoryStore } from './memory-store.ts';

export const engine = await createEngine();

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export function fakeClock() {
  let now = Date.UTC(2026, 0, 1);
  const timers = new Set();
  return {
    now: () => now,
    after(delay, task) {
      const timer = { at: now + delay, task };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async advance(duration) {
      const end = now + duration;
      for (;;) {
        await settle();
        const [next] = [...timers].sort((one, other) => one.at - other.at);
        if (!next || next.at > end) break;
        timers.delete(next);
        now = next.at;
        next.task();
      }
      now = end;
    },
  };
}

export const verdict = (grade, more = {}) => ({
  played: 'left',
  best: 'up',
  grade,
  chance: 0.5,
  cost: 0,
  stake: { kind: 'safety', value: 0.5, cost: more.cost ?? 0 },
  risk: 0,
  target: 2048,
  reach: 0.5,
  reaches: { left: 0.5, up: 0.5 },
  evaluator: 'heuristic',
  ...more,
});

/** Likes the first legal move. While `held`, its replies wait for `release`. */
export function fakeSolver() {
  const waiting = [];
  const solver = {
    held: false,
    fallback: undefined,
    asked: [],
    deliverData() {},
    awaitData: () => new Promise((resolve) => (solver.deliverData = resolve)),
    async release() {
      for (const resume of waiting.splice(0)) resume();
      await settle();
    },
    analyze(board, options) {
      const legal = engine.legalMoves(board);
      const moves = legal.map((direction) => ({ direction, value: 0, chance: 1, risk: 0 }));
      return reply({ board, options }, { best: legal[0], moves });
    },
    playBatch({ position }) {
      const game = longerBy(engine.newGame(position), 3);
      return reply({ board: position.board }, { moves: [...game.turns()], onward: game.board });
    },
    grade: (moves, options) =>
      reply(
        { moves, options },
        moves.map(({ direction }) => verdict('blunder', { played: direction })),
      ),
  };
  async function reply(question, value) {
    solver.asked.push(question);
    if (solver.held) await new Promise((resume) => waiting.push(resume));
    return { value, fallback: solver.fallback };
  }
  return solver;
}

/** A controller on a seeded game, or with `{ game: undefined }` on whatever the store holds. */
export async function setUp(options = {}) {
  const parts = {
    engine,
    solver: fakeSolver(),
    store: createMemoryStore(),
    clock: fakeClock(),
    game: engine.newGame({ seed: 1 }),
    ...options,
  };
  const controller = await startController(parts);
  return { ...parts, controller, state: controller.getState };
}

export const restart = (store, options) => setUp({ store, game: undefined, ...options });

export function playMoves(controller, count) {
  for (let made = 0; made < count; made++) DIRECTIONS.some((way) => controller.move(way));
}

export function longerBy(game, count) {
  let next = game;
  for (let made = 0; made < count; made++) next = next.move(engine.legalMoves(next.board)[0]);
  return next;
}

/** Moving right loses, whichever tile comes. */
export const NEARLY_LOST = [
  [8, 16],
  [32, 0],
];

export function failingStore() {
  const inner = createMemoryStore();
  const store = { ...inner, full: false, refusals: 0 };
  for (const name of ['write', 'replace', 'append', 'setAside']) {
    store[name] = (...given) => {
      if (!store.full) return inner[name](...given);
      store.refusals++;
      throw new Error('the disk is full');
    };
  }
  return store;
}

export async function played(count, options) {
  const parts = await setUp(options);
  playMoves(parts.controller, count);
  await parts.controller.saved();
  return parts;
}

export const backUp = async ({ controller }) => (await writeBackup(controller.saving)).text;

/** As the page does it. */
export const restore = ({ controller }, text) =>
  restoreBackup(controller.saving, readBackup(text)).finally(controller.refresh);

export const textsOf = (store) =>
  Object.fromEntries(store.list().map((name) => [name, store.read(name).text]));

/** A store whose calls all take a turn of the event loop, as a browser's do. */
export function slowStore(store = createMemoryStore()) {
  const slow = ([name, call]) => [name, (...given) => settle().then(() => call(...given))];
  return Object.fromEntries(Object.entries(store).map(slow));
}

export const moveCounts = async (controller) =>
  (await controller.pastGames()).map(({ moveCount }) => moveCount).sort((a, b) => a - b);
