import { Writable } from 'node:stream';
import { type Instance, render } from 'ink';
import type { ReactNode } from 'react';

/** A terminal that knows these shows a frame all at once; others ignore them. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const CLEAR = '\x1b[2J';

/** The room for a page, in characters. */
export interface Area {
  readonly width: number;
  readonly height: number;
}

/**
 * Ink lays out and styles each frame, and this writes the lines that changed, each in its place.
 * Ink's own painting counts lines back from the cursor, which goes astray on a resize, clears the
 * scrollback under a full-height frame, and stops altogether where `CI` is set.
 */
export class Display {
  readonly #stdout: NodeJS.WriteStream;
  readonly #frames: Writable & { columns?: number };
  readonly #ink: Instance;
  #frame = '';
  #painted: readonly string[] | undefined;

  /** `onError` hears of a component that throws. */
  constructor(stdout: NodeJS.WriteStream, onError: (error: unknown) => void) {
    this.#stdout = stdout;
    this.#frames = new Writable({
      decodeStrings: false,
      write: (frame: string, _encoding, done) => {
        this.#frame = frame;
        done();
      },
    });
    this.#frames.columns = this.area.width;
    this.#ink = render(null, {
      stdout: this.#frames as NodeJS.WriteStream,
      // This is Ink's name for handing over every frame whole and at once.
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
    });
    this.#ink.waitUntilExit().catch(onError);
  }

  /** The last column stays empty: terminals disagree on where the cursor is after it. */
  get area(): Area {
    return { width: (this.#stdout.columns || 80) - 1, height: this.#stdout.rows || 24 };
  }

  show(view: ReactNode): void {
    const { width, height } = this.area;
    this.#frames.columns = width;
    this.#ink.rerender(view);
    const drawn = this.#frame.split('\n');
    const lines = Array.from({ length: height }, (_, row) => drawn[row] ?? '');
    const changes = lines
      .map((line, row) => (line === this.#painted?.[row] ? '' : `\x1b[${row + 1}H${line}\x1b[K`))
      .join('');
    if (changes)
      this.#stdout.write(BEGIN_FRAME + (this.#painted ? '' : CLEAR) + changes + END_FRAME);
    this.#painted = lines;
  }

  /** Makes the next frame a whole one. */
  forget(): void {
    this.#painted = undefined;
  }

  close(): void {
    this.#ink.unmount();
  }
}
