import { createEngine, decodeText, type Engine, LIMITS, printable } from '@kibitz/engine';
import {
  type Controller,
  causeOf,
  dialogText,
  isBackup,
  type OpenInput,
  openInput,
  type RefusedInput,
} from '@kibitz/play';

/** A game, a backup, or why it is neither. */
export interface Reading {
  readonly source: string;
  readonly opened?: OpenInput;
  readonly isBackup?: boolean;
  readonly problem?: string;
  readonly readings?: RefusedInput['readings'];
}

/** The page starts with a referee, which reads only Kibitz's own saves. */
let engine: Promise<Engine> | undefined;

export function sourceOf(input: string | File): string {
  return typeof input === 'string' ? dialogText.theText() : printable(input.name);
}

export async function readInput(controller: Controller, input: string | File): Promise<Reading> {
  const source = sourceOf(input);
  try {
    const content = typeof input === 'string' ? input : await bytesOf(input);
    const start = content.slice(0, 1024);
    if (isBackup(typeof start === 'string' ? start : decodeText(start)))
      return { source, isBackup: true };
    engine ??= createEngine();
    const opened = openInput(await engine, controller, content);
    return opened.problem === undefined ? { source, opened } : { source, ...opened };
  } catch (error) {
    return { source, problem: causeOf(error) };
  }
}

/** One byte past the limit is all that the engine needs to refuse a file, however large. */
async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, LIMITS.maxInputBytes + 1).arrayBuffer());
}
