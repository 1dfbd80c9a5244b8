import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';

/** A typed character in lower case, or a name: `left`, `enter`, `escape`, `space`, `ctrl-c`. */
export type Key = string;

/** How long a lone Escape might still be the start of an arrow key. Node's default is sluggish. */
const ESCAPE_TIMEOUT = 60;

/** Hears keys one by one, which Ink does not: it takes letters that arrive together for a paste. */
export function listenForKeys(stdin: NodeJS.ReadStream, hear: (key: Key) => void): () => void {
  const listener = (_: unknown, press: Keypress): void => keysOf(press).forEach(hear);
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_TIMEOUT } as unknown as Interface);
  stdin.on('keypress', listener).resume();
  return () => stdin.off('keypress', listener).pause();
}

function keysOf({ name, sequence = '', ctrl, meta }: Keypress): Key[] {
  const named = name === 'return' ? 'enter' : (name ?? sequence);
  const key = ctrl && named.length === 1 ? `ctrl-${named}` : named;
  // A key that comes hard on an Escape looks like that key with Alt.
  return meta && key !== 'escape' && sequence.length === 2 ? ['escape', key] : [key];
}
