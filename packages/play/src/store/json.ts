import { KibitzError, LIMITS } from '@kibitz/engine';
import * as v from 'valibot';

type Versions<Data> = readonly v.GenericSchema<unknown, Data>[];

const DAMAGED = 'the file is damaged';
/** A file with more faults is not worth mending, and each costs a reading. */
const MOST_FAULTS = 20;
/** Of lists and objects. The index of 100,000 games has fewer. */
const MOST_LISTS = 1_000_000;
const versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function writeVersioned<Data>(versions: Versions<Data>, data: Data): string {
  return `${JSON.stringify({ version: versions.length, ...data })}\n`;
}

/**
 * Throws an error that says what is wrong with the text. If it `mayMend`, a bad item of a list or a
 * bad field is left out where the rest can do without it, and `lost` says so.
 */
export function readVersioned<Data>(
  versions: Versions<Data>,
  text: string,
  mayMend = false,
): { readonly data: Data; readonly lost: string | undefined } {
  const json = parseJson(text);
  if (!v.is(versioned, json)) throw new Error(DAMAGED);
  if (json.version > versions.length) {
    throw new KibitzError('newer-version', 'a newer Kibitz wrote the file');
  }
  let lost: string | undefined;
  for (let faults = 0; ; faults++) {
    const result = v.safeParse(versions[json.version - 1], json, { abortEarly: true });
    if (result.success) return { data: result.output, lost };
    const [{ path = [] }] = result.issues;
    lost ??= `the file has a bad ${v.getDotPath(result.issues[0])}`;
    const [field, item] = path;
    const isList =
      Array.isArray(item?.input) && item.input.every((each) => typeof each === 'object');
    const part = isList ? item : field;
    if (!mayMend || part?.value === undefined || faults === MOST_FAULTS) throw new Error(lost);
    if (Array.isArray(part.input)) part.input.splice(Number(part.key), 1);
    else Reflect.deleteProperty(json, String(part.key));
  }
}

function parseJson(text: string): unknown {
  try {
    return hasTooManyBrackets(text) ? undefined : JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}

/** Parsing megabytes of nothing but brackets would take gigabytes. */
function hasTooManyBrackets(text: string): boolean {
  let [depth, lists, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') isInString = !isInString;
    else if (isInString) at += char === '\\' ? 1 : 0;
    else if (char === ']' || char === '}') depth--;
    else if (char === '[' || char === '{') {
      if (++depth > LIMITS.maxNesting || ++lists > MOST_LISTS) return true;
    }
  }
  return false;
}
