import { invalidArgument } from '../board/arguments.ts';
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

/** Checks the option that says where data is, and gives the way to each file. */
export function sourcesFrom(option: unknown): (file: DataFile) => Source {
  const data = option instanceof URL ? option.href : (option ?? undefined);
  if (data !== undefined && typeof data !== 'string' && typeof data !== 'function') {
    throw invalidArgument('data', "a folder's URL or path, or a function", data);
  }

  return ({ name, packaged }) => {
    if (typeof data === 'function') return { label: name, chunks: slices(() => data(name)) };
    if (data !== undefined) return fromAddress(data.replace(/[^/]$/, '$&/') + name);
    try {
      return fromAddress(packaged().href);
    } catch {
      return { label: name, chunks: slices(refuseUnknownPlace) };
    }
  };
}

function isBytes(value: unknown): value is Uint8Array | ArrayBuffer {
  return value instanceof Uint8Array || value instanceof ArrayBuffer;
}

function refuseUnknownPlace(): never {
  throw new Error("this bundle cannot tell where it is, so give createEngine the option 'data'");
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
