import type { Engine, Game, GameOptions } from '@kibitz/engine';
import { print } from '../io/output.ts';
import { readSide, refuseSide, SIZE_QUESTION } from '../text/size-question.ts';
import { Dialogue } from './dialogue.ts';
import { PlainGame, type PlainGameOptions } from './game.ts';

const WELCOME = `Welcome to Kibitz. Slide the tiles: two equal ones that meet merge into their
sum, and after each move a new tile appears.
  w a s d        slide up, left, down, right
  p INDEX VALUE  put a tile in a cell, counted from 0 row by row
  h              get a hint
  i              let the AI play ten moves
  x              leave
`;

interface PlainOptions extends PlainGameOptions {
  readonly engine: Engine;
  /** A game to play on, in place of a new one. */
  readonly game: Game | undefined;
  readonly gameOptions: GameOptions;
}

/** Undefined if the player leaves first. */
async function askSize(dialogue: Dialogue): Promise<number | undefined> {
  for (;;) {
    const [answer] = await dialogue.ask(`${SIZE_QUESTION} `);
    if (answer === undefined || answer.toLowerCase() === 'x') return undefined;
    const side = readSide(answer);
    dialogue.tally(side !== undefined);
    if (side) return side;
    await print(refuseSide(answer));
  }
}

/** Line-based play. It neither reads nor writes the saved games. */
export async function playPlain(options: PlainOptions): Promise<void> {
  const { engine, gameOptions } = options;
  const dialogue = new Dialogue();
  await print(WELCOME);
  try {
    const size = options.game?.settings.size ?? gameOptions.size ?? (await askSize(dialogue));
    if (size === undefined) return;
    const game = options.game ?? engine.newGame({ ...gameOptions, size });
    await new PlainGame(game, dialogue, options).run();
  } finally {
    await dialogue.close();
  }
}
