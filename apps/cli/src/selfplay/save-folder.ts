import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError, warn } from '../io/failure.ts';

export type SaveGame = (seed: number, record: string) => void;

/** Makes the folder now, so that a bad one is found before any game is played. */
export function openSaveFolder(folder: string): SaveGame {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new UsageError(
      `--save must be a folder that can be written: ${(error as Error).message}`,
    );
  }

  let hasWarned = false;
  return (seed, record) => {
    const usual = join(folder, `seed-${seed}.kibitz`);
    let path = usual;
    for (let copy = 2; existsSync(path); copy++) path = join(folder, `seed-${seed}-${copy}.kibitz`);
    try {
      writeFileSync(path, record, { flag: 'wx' });
    } catch (error) {
      throw new Error(`cannot save the game with seed ${seed}: ${(error as Error).message}`);
    }
    if (path === usual || hasWarned) return;
    hasWarned = true;
    warn(`${usual} is kept, so this game is in ${path}; the same goes for other taken names`);
  };
}
