// A format says all that there is to know of one kind of stored text. Reading, repair, backup and
// restore go by that alone.
import { KibitzError } from '@kibitz/engine';
import type * as v from 'valibot';
import { messageOf } from '../model/errors.ts';
import { readVersioned, writeVersioned } from './json.ts';

export interface Reading<Data> {
  readonly data: Data;
  /** Where a part is damaged: why, and the text without that part. */
  readonly damage?: { readonly message: string; readonly salvaged: string } | undefined;
  /** Whether a part was passed over that a later release wrote. */
  readonly hasNewer?: boolean;
}

export interface Format<Data> {
  /** What a player would call it. */
  readonly title: string;
  /** `settings.json`, or `reviews/*.json` where there is one for each id. */
  readonly name: string;
  /** Throws an error that says what is wrong, with the code `newer-version` for a later release's. */
  read(text: string): Reading<Data>;
  /**
   * How two sound copies become one, with the same result in any order. Or else:
   * - `derived`: it can be made again, so it is in no backup, and damage to it is no news;
   * - `by game`: it is a save, or goes where its save does.
   */
  readonly merge: 'derived' | 'by game' | ((one: string, other: string) => string);
}

/** One JSON object. */
export interface RecordFormat<Data> extends Format<Data> {
  write(data: Data): string;
}

/** An object a line. It is only added to, so two windows can write at once and lose no line. */
export interface LogFormat<Entry> extends Format<Entry[]> {
  write(entry: Entry): string;
}

interface Declaration<Data> extends Pick<Format<Data>, 'title' | 'name'> {
  /** From version 1 on, each giving today's shape. The last is written, and none ever changes. */
  readonly versions: readonly v.GenericSchema<unknown, Data>[];
}

export function record<Data>({
  versions,
  merge,
  ...format
}: Declaration<Data> & {
  readonly merge: Extract<Format<Data>['merge'], string> | ((one: Data, other: Data) => Data);
}): RecordFormat<Data> {
  const write = (data: Data): string => writeVersioned(versions, data);
  function read(text: string): Reading<Data> {
    const { data, lost } = readVersioned(versions, text, merge !== 'derived');
    return { data, damage: lost ? { message: lost, salvaged: write(data) } : undefined };
  }
  if (typeof merge === 'string') return { ...format, read, write, merge };
  return {
    ...format,
    read,
    write,
    merge: (one, other) => write(merge(read(one).data, read(other).data)),
  };
}

export function log<Entry>({ versions, ...format }: Declaration<Entry>): LogFormat<Entry> {
  function read(text: string): Reading<Entry[]> {
    const data: Entry[] = [];
    const sound: string[] = [];
    let message: string | undefined;
    for (const line of linesOf(text)) {
      try {
        data.push(readVersioned(versions, line).data);
      } catch (error) {
        if (!isNewer(error)) {
          message ??= messageOf(error).replace('the file', 'a line');
          continue;
        }
      }
      sound.push(line);
    }
    if (sound.length === 0) throw new Error(message ?? 'the file is empty');
    const damage = message ? { message, salvaged: textOf(sound) } : undefined;
    return { data, damage, hasNewer: sound.length > data.length };
  }
  return { ...format, read, write: (entry) => writeVersioned(versions, entry), merge: mergeLines };
}

export function mergeLines(one: string, other: string): string {
  return textOf([...new Set(linesOf(`${one}\n${other}`))].sort());
}

/** A power cut can leave zeros in place of a write. */
const linesOf = (text: string): string[] =>
  text.split(/[\r\n\0]/).flatMap((line) => line.trim() || []);
const textOf = (lines: readonly string[]): string => `${lines.join('\n')}\n`;

export function isNewer(error: unknown): boolean {
  return error instanceof KibitzError && error.code === 'newer-version';
}

type Named = Pick<Format<unknown>, 'name'>;

export const nameOf = ({ name }: Named, id = ''): string => name.split('*').join(id);
export const folderOf = ({ name }: Named): string => name.slice(0, name.lastIndexOf('/'));

/** What stands for the `*` in a text's name, or undefined if the text is not of this format. */
export function idIn(format: Named, name: string): string | undefined {
  const [start, end] = format.name.split('*');
  const id = end === undefined ? '' : name.slice(start.length, -end.length);
  return name === nameOf(format, id) && !id.includes('/') ? id : undefined;
}
