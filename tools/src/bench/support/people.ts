import { readFileSync } from 'node:fs';
import type { Engine, Game } from '@kibitz/engine';
import { playAs, somePerson } from '../../people/person.ts';
import { UNSEEN_STYLES } from '../../people/styles.ts';
import { seededRandom } from '../../seeds.ts';

/** The recorded games in some files, or with none, games by scripted people whom no fit has seen. */
export function peoplesGames(engine: Engine, files: readonly string[], count: number): Game[] {
  if (files.length > 0) return files.map((file) => engine.readGame(readFileSync(file)));
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, at) =>
    playAs(somePerson(random, UNSEEN_STYLES), engine.newGame({ goal: null, seed: at + 1 })),
  );
}
