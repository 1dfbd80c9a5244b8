import { describe, invalidArgument } from '../board/arguments.ts';
import type { DataFile } from './file.ts';

/** A file, a piece at a time. An error's message gives the reason alone. */
export type Chunks = AsyncGenerator<Uint8Array, void>;

export interface Source {
  /** What to call the file in a message: its address, or else its name. */
  readonly label: string;
  readonly chunks: Chunks;
}

interface NodeFiles {
  createReadStream(path: URL | string): AsyncIterable<Uint8Array>;
}

interface NodeLike {
  readonly process?: { getBuiltinModule?(id: 'node:fs'): NodeFiles };
}

const CHUNK_BYTES = 2 ** 16;
/** A server that sends nothing for so many milliseconds is given up. */
const STALL_LIMIT = 30_000;

/** A file's URL or path, where that is known. */
export type Locator = (name: string) => string | undefined;

/** Checks the option that says where data is, and gives the way to each file. */
export function sourcesFrom(data: unknown, packaged?: Locator): (file: DataFile) => Source {
  if (typeof data === 'function') {
    return ({ name }) => ({ label: name, chunks: slices(() => data(name)) });
  }
  const locate = data === undefined || data === null ? packaged : locatorOf(data);
  return ({ name }) => {
    const address = locate?.(name);
    return address ? fromAddress(address) : { label: name, chunks: slices(refuseUnknownPlace) };
  };
}

function locatorOf(data: unknown): Locator {
  if (isAddress(data)) return (name) => String(data).replace(/[^/]$/, '$&/') + name;
  if (Object.getPrototypeOf(data) !== Object.prototype) {
    throw invalidArgument('data', "a folder's URL or path, URLs by name, or a function", data);
  }
  const addresses = new Map<string, string>();
  for (const [name, address] of Object.entries(data as object)) {
    if (!isAddress(address)) {
      throw invalidArgument(`${describe(name)} in data`, 'a URL or a path', address);
    }
    addresses.set(name, String(address));
  }
  return (name) => addresses.get(name);
}

function isAddress(value: unknown): value is URL | string {
  return value instanceof URL || typeof value === 'string';
}

function isBytes(value: unknown): value is Uint8Array | ArrayBuffer {
  return value instanceof Uint8Array || value instanceof ArrayBuffer;
}

function refuseUnknownPlace(): never {
  throw new Error("this program does not know where it is, so name it in createEngine's 'data'");
}

async function* slices(get: () => unknown): Chunks {
  const given = await get();
  if (!isBytes(given)) throw new Error("the function given as 'data' has no bytes for it");
  const bytes = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  // Copied, because a browser's streams refuse shared memory.
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield new Uint8Array(bytes.subarray(at, at + CHUNK_BYTES));
  }
}

function fromAddress(address: string): Source {
  // Asked for at run time, so that bundlers see no import of Node. Its fetch reads no files.
  const files = (globalThis as NodeLike).process?.getBuiltinModule?.('node:fs');
  const isFile = files && !/^(https?|data|blob):/i.test(address);
  return { label: address, chunks: isFile ? readFile(files, address) : download(address) };
}

async function* readFile(files: NodeFiles, address: string): Chunks {
  try {
    yield* files.createReadStream(address.startsWith('file:') ? new URL(address) : address);
  } catch (error) {
    const isAbsent = (error as { code?: string }).code === 'ENOENT';
    throw isAbsent ? new Error('there is no such file') : error;
  }
}

async function* download(address: string): Chunks {
  const request = new AbortController();
  const unlessStalled = <Value>(step: Promise<Value>): Promise<Value> => {
    const giveUp = (): void => request.abort(new Error('the server stopped answering'));
    const timer = setTimeout(giveUp, STALL_LIMIT);
    return step.finally(() => clearTimeout(timer));
  };
  try {
    const response = await unlessStalled(fetch(address, { signal: request.signal }));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body?.getReader();
    while (reader) {
      const { done, value } = await unlessStalled(reader.read());
      if (done) return;
      yield value;
    }
  } finally {
    request.abort();
  }
}
