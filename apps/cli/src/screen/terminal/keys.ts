import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { LIMITS } from '@kibitz/engine';

/** A typed character in lower case, or a name: `left`, `enter`, `escape`, `space`, `ctrl-c`. */
export type Key = string;

export interface Paste {
  readonly text: string;
}

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const CTRL_C = '\x03';
/** How long a lone Escape might still be the start of an arrow key. Node's default is sluggish. */
const ESCAPE_TIMEOUT = 60;

/** Hears keys one by one, which Ink does not: it takes letters that arrive together for a paste. */
export function listenForKeys(
  stdin: NodeJS.ReadStream,
  hear: (input: Key | Paste) => void,
): () => void {
  let pasted: string | undefined;
  /** The end of the paste so far, since its closing mark may arrive in pieces. */
  let tail = '';

  function listener(_: unknown, press: Keypress): void {
    const { sequence = '' } = press;
    if (sequence === PASTE_START) pasted = '';
    // Ctrl-C is heard even if a paste never ends.
    else if (pasted === undefined || sequence === CTRL_C) keysOf(press).forEach(hear);
    else {
      // What is past the limit is refused unread.
      if (pasted.length <= LIMITS.maxInputBytes + PASTE_END.length) pasted += sequence;
      tail = (tail + sequence).slice(-PASTE_END.length);
      if (tail !== PASTE_END) return;
      hear({ text: pasted.slice(0, -PASTE_END.length) });
      pasted = undefined;
    }
  }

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
