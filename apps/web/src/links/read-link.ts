import { type GameOptions, type RuleSetName, readBoard, type Spawner } from '@kibitz/engine';

/**
 * The game that a URL's fragment asks for, if any. It throws where a field cannot be read; the
 * engine judges the values.
 */
export function readLink(hash: string): GameOptions | undefined {
  const fields = new URLSearchParams(hash.slice(1));

  function field<Value>(name: string, read: (text: string) => Value): Value | undefined {
    const text = fields.get(name);
    return text === null ? undefined : read(text);
  }

  const options: GameOptions = {
    board: field('board', readBoard),
    seed: field('seed', (text) => readNumber('seed', text)),
    rules: field('rules', (text) => text as RuleSetName),
    spawner: field('spawner', (text) => text as Spawner),
    size: field('size', readSize),
    fourRate: field('fours', (text) => readNumber('fours', text)),
    goal: field('goal', (text) => (text === 'none' ? null : readNumber('goal', text))),
  };
  if (options.board || options.seed !== undefined) return options;
  if (Object.values(options).every((value) => value === undefined)) return undefined;
  throw new Error('it needs a board or a seed');
}

function readNumber(name: string, text: string): number {
  if (!/^\d+(\.\d+)?(e-\d+)?$/.test(text)) throw new Error(`${name} must be a number`);
  return Number(text);
}

function readSize(text: string): GameOptions['size'] {
  const [, rows, cols = rows] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (!rows) throw new Error('size must be like 5 or 3x4');
  return { rows: Number(rows), cols: Number(cols) };
}
