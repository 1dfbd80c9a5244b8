import { invalidArgument, printable } from '../arguments.ts';
import { KibitzError } from '../errors.ts';
import { unpackWeights } from './weights-file.ts';

interface NodeLike {
  readonly process?: {
    getBuiltinModule?(id: 'node:fs/promises'): {
      readFile(path: URL | string): Promise<Uint8Array>;
    };
  };
}

/** Loads the network's parameters once. A failure is not kept, so that a later call can succeed. */
export function weightsLoader(source: unknown): () => Promise<Int16Array> {
  const isAddress = typeof source === 'string' || source instanceof URL;
  if (!isAddress && !(source instanceof Uint8Array) && !(source instanceof ArrayBuffer)) {
    throw invalidArgument('weights', 'a URL or bytes', source);
  }

  async function load(from: URL | string | Uint8Array | ArrayBuffer): Promise<Int16Array> {
    try {
      if (typeof from === 'string' || from instanceof URL)
        return await unpackWeights(await read(from));
      return await unpackWeights(from instanceof ArrayBuffer ? new Uint8Array(from) : from);
    } catch (cause) {
      loading = undefined;
      const name = isAddress ? String(from) : 'the bytes given for weights.bin';
      const reason = cause instanceof Error ? cause.message : 'it could not be read';
      const message = `cannot load the learned evaluator from ${name}: ${reason}`;
      throw new KibitzError('weights-unavailable', printable(message), { cause });
    }
  }

  let loading: Promise<Int16Array> | undefined;
  return () => {
    loading ??= Promise.resolve(source).then(load);
    return loading;
  };
}

async function read(address: URL | string): Promise<Uint8Array> {
  // Asked for at run time, so that bundlers see no import of Node. Its fetch reads no files.
  const files = (globalThis as NodeLike).process?.getBuiltinModule?.('node:fs/promises');
  const text = String(address);
  if (files && !/^(https?|data|blob):/i.test(text)) {
    return files.readFile(text.startsWith('file:') ? new URL(text) : text).catch((error) => {
      throw error.code === 'ENOENT' ? new Error('there is no such file') : error;
    });
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
