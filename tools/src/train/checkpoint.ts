import { existsSync, readFileSync } from 'node:fs';
import { replaceFile } from '../replace-file.ts';
import type { Model } from './model.ts';

// A checkpoint: VERSION and the lessons learned, as two doubles, then the model's floats.
const VERSION = 2;
const HEADER_BYTES = 16;

function bytesOf(floats: Float32Array | Float64Array): Uint8Array {
  return new Uint8Array(floats.buffer, floats.byteOffset, floats.byteLength);
}

function partsOf({ weights, usage, output }: Model): Uint8Array[] {
  return [weights, usage, output].map(bytesOf);
}

export function saveCheckpoint(path: string, model: Model, lessons: number): void {
  replaceFile(path, Buffer.concat([bytesOf(Float64Array.of(VERSION, lessons)), ...partsOf(model)]));
}

/** Fills the model and gives the lessons learned so far, or undefined where there is no file. */
export function loadCheckpoint(path: string, model: Model): number | undefined {
  if (!existsSync(path)) return undefined;
  const file = readFileSync(path);
  const parts = partsOf(model);
  const length = parts.reduce((sum, part) => sum + part.length, HEADER_BYTES);
  if (file.length !== length || file.readDoubleLE(0) !== VERSION) {
    throw new Error(`${path} is not a checkpoint of this network: move it away to start afresh`);
  }
  let at = HEADER_BYTES;
  for (const part of parts) at += file.copy(part, 0, at);
  return file.readDoubleLE(8);
}
