import { type Game, type Referee, readLink } from '@kibitz/engine';
import { playable } from '@kibitz/play';

export function linkedGame(engine: Referee, link: string): Game | undefined {
  const options = readLink(link);
  return options && playable(engine.newGame(options));
}
