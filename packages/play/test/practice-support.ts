import { readBoard } from '@kibitz/engine';
import { vi } from 'vitest';
import { createPractice, createSolver, openPracticeMenu, startDrill } from '../src/index.ts';
import { setUp } from './support.ts';

// The first analysis of each kind of board unpacks its data.
export const DAY = 86_400_000;
export const solver = createSolver();

/** Right lets the next tile end the game, and left is the one good move. */
export const BRINK = readBoard('113/252/141');

export async function practising(options = {}) {
  const parts = await setUp({ solver, ...options });
  const warnings = [];
  const practice = createPractice({ ...parts, warn: (text) => warnings.push(text) });
  return { ...parts, practice, warnings };
}

export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 1 });

/** A drill that has come to rest, with its actions by label. */
export async function opened(practice, choice) {
  const drill = startDrill(practice, choice);
  const state = drill.getState;
  const offers = (label) => state().actions?.find((action) => action.label === label);
  await until(() => state().awaitsMove || state().isOver);
  return {
    ...drill,
    state,
    stat: (label) => state().stats.find(([name]) => name === label)?.[1],
    press: async (label) => (await until(() => offers(label))).run(),
  };
}

export async function menuRows(practice, topic) {
  const menu = openPracticeMenu(practice, topic);
  await menu.loaded;
  menu.close();
  return menu.getState().rows;
}
