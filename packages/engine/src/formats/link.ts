import { invalidArgument } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { dailyDeal } from '../game/daily.ts';
import type { GameOptions, RuleSetName, Spawner } from '../game/types.ts';
import type { Assumption } from './assumption.ts';
import { splitCode } from './board/code.ts';
import { EXPONENTS, FACE_VALUES } from './board/notation.ts';
import { readPosition } from './board/position.ts';
import { foldSquare, severalBoards } from './board/shape.ts';
import { checkBoardLength, toText } from './decode.ts';

/** A fragment with one of our fields, up to any bracket or quote that a message put after it. */
const FRAGMENT =
  /#(?:[^\s#]{0,999}?(?:&|%26))?(?:board|seed|size|rules|spawner|fours|goal|daily)(?:=|%3D)[^\s"'<>)\]]*/gi;
/** A position on 2048verse. Its `f` is a real 32768. */
const VERSE_POSITION = /\b2048verse\.com\/p\/[\da-z]+/gi;
/** A sentence may go on after a link. A mark that follows a separator is an empty cell. */
const PUNCTUATION = /(?<=\w)[.,;:!?]$/;

/** What a link asks for. */
export interface Link extends GameOptions {
  /** What had to be taken for granted of its board, if anything. */
  readonly assumed?: readonly Assumption[];
}

/**
 * The game that a link to the page, or its fragment alone, asks for, if any. It throws where a
 * field cannot be read; `newGame` judges the values.
 */
export function readLink(link: string): Link | undefined {
  if (typeof link !== 'string') throw invalidArgument('a link', 'a string', link);
  const fields = fieldsOf(link.replace(/^[^#]*#?/, ''));

  function field<Value>(name: string, read: (text: string) => Value): Value | undefined {
    const text = fields.get(name);
    return text === null ? undefined : read(text);
  }

  const assumed: Assumption[] = [];
  const assume = (assumption: Assumption): void => void assumed.push(assumption);
  const options: GameOptions = {
    board: field('board', (text) => readPosition(toText(text), FACE_VALUES, assume).board),
    seed: field('seed', (text) => readNumber('seed', text)),
    rules: field('rules', (text) => text as RuleSetName),
    spawner: field('spawner', (text) => text as Spawner),
    size: field('size', readSize),
    fourRate: field('fours', (text) => readNumber('fours', text)),
    goal: field('goal', (text) => (text === 'none' ? null : readNumber('goal', text))),
  };
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const daily = field('daily', dailyDeal);
  if (given.length === 0) return daily;
  if (daily) throw new KibitzError('unreadable', 'a link to a daily deal takes no other field');
  if (options.board || options.seed !== undefined) {
    return { rules: '2048', ...Object.fromEntries(given), ...(assumed.length > 0 && { assumed }) };
  }
  throw new KibitzError('unreadable', 'a link needs a board or a seed');
}

/** What the link in a paste asks for. Above or below a board, a link is only a note. */
export function findLink(text: string): Link | undefined {
  checkBoardLength(text);
  const links = new Set(text.match(FRAGMENT)?.map((link) => link.replace(PUNCTUATION, '')));
  const positions = new Set(text.match(VERSE_POSITION)?.map((link) => link.split('/')[2]));
  const holdsRow = (line: string): boolean => /\d/.test(line) && !/[\p{L}#]/u.test(line);
  const count = links.size + positions.size;
  if (count === 0 || text.split(/[\r\n]/).some(holdsRow)) return undefined;
  if (count > 1) throw severalBoards();
  const [link] = links;
  if (link) return readLink(link);
  const [code] = positions;
  return { rules: '2048', board: EXPONENTS.toBoard(foldSquare(splitCode(code), 'digits')) };
}

/** Some apps encode a fragment whole, its `=` and `&` too, and some keyboards add capitals. */
function fieldsOf(fragment: string): URLSearchParams {
  const decoded = fragment.includes('=')
    ? fragment
    : fragment.replace(/%(3D|26|25)/gi, decodeURIComponent);
  return new URLSearchParams(decoded.toLowerCase());
}

function readNumber(name: string, text: string): number {
  if (/^\d+(\.\d+)?(e-\d+)?$/.test(text)) return Number(text);
  throw new KibitzError('unreadable', `${name} must be a number`);
}

function readSize(text: string): GameOptions['size'] {
  const [, rows, cols = rows] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (!rows) throw new KibitzError('unreadable', 'size must be like 5 or 3x4');
  return { rows: Number(rows), cols: Number(cols) };
}
