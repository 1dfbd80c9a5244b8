import { DIRECTIONS, type Direction, type Engine } from '@kibitz/engine';
import { formatCount, quote } from '@kibitz/play';
import { isUtf16, type Line, MAX_LINE_MIB, TOO_LONG } from '../protocol/lines.ts';
import { BotProcess, type BotSettings } from './bot-process.ts';
import { type Player, playGame } from './game.ts';

/** The bot broke the protocol, which ends the run. */
export class BotError extends Error {}

function parseAnswer(line: string): {
  id?: unknown;
  best?: unknown;
  error?: { message?: unknown };
} {
  try {
    return Object(JSON.parse(line));
  } catch {
    throw new Error(`answered ${quote(line)}, which is not JSON`);
  }
}

function readMove(line: Line, id: number, legal: readonly Direction[]): Direction {
  if (line === TOO_LONG) throw new Error(`wrote a line over the limit of ${MAX_LINE_MIB} MiB`);
  if (isUtf16(line)) throw new Error('answered in UTF-16, where UTF-8 is wanted');
  const answer = parseAnswer(line);
  if ((answer.id ?? id) !== id) throw new Error(`answered with another id than ${id}`);
  const best = DIRECTIONS.find((direction) => direction === answer.best);
  if (best && legal.includes(best)) return best;
  const choices = legal.join(', ');
  if (best) throw new Error(`chose ${best}, which is illegal; the legal moves were ${choices}`);
  const cause = answer.error?.message;
  if (typeof cause === 'string') throw new Error(`answered with an error: ${cause}`);
  throw new Error(`answered ${quote(line)}, where "best" must be one of ${choices}`);
}

function createBotPlayer(engine: Engine, bot: BotProcess): Player {
  // A plain count, which tells the bot nothing of the seed.
  let id = 0;
  return {
    playGame: (request, tally) =>
      playGame(engine, request, tally, async ({ board, score, settings }, options, move) => {
        const legal = engine.legalMoves(board);
        const goal = options.goal ?? undefined;
        const position = { game: request.number, move, score, board, legal };
        const question = JSON.stringify({ id: ++id, op: 'hint', ...position, ...options, goal });
        try {
          return readMove(await bot.ask(question), id, legal);
        } catch (error) {
          const place = `move ${formatCount(move)} of the game with seed ${settings.seed}`;
          throw new BotError(`at ${place}, the bot ${(error as Error).message}`);
        }
      }),
  };
}

/** Lets `use` play with so many copies of a bot, and ends them afterwards. */
export async function withBots(
  engine: Engine,
  settings: BotSettings,
  count: number,
  use: (players: Player[]) => Promise<void>,
): Promise<void> {
  const bots = Array.from({ length: count }, () => new BotProcess(settings));
  try {
    await use(bots.map((bot) => createBotPlayer(engine, bot)));
  } finally {
    await Promise.all(bots.map((bot) => bot.close()));
  }
}
