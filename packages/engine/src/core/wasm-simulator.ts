import { fromBase64 } from './base64.ts';
import { BATCH_BASE64 } from './core.generated.ts';
import {
  arraysFor,
  type Simulator,
  type SimulatorArrays,
  type SimulatorSettings,
} from './simulator.ts';

type Exports = Omit<Simulator, keyof SimulatorArrays> &
  Record<keyof SimulatorArrays, { readonly value: number }> & {
    readonly memory: WebAssembly.Memory;
    open(count: number, rows: number, cols: number, fourRate: number): void;
  };

let compiled: WebAssembly.Module | undefined;

/** It has its own memory, because the core's grows as data loads, which would empty its arrays. */
export function newWasmSimulator(settings: SimulatorSettings): Simulator {
  compiled ??= new WebAssembly.Module(fromBase64(BATCH_BASE64));
  const wasm = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  wasm.open(settings.count, settings.rows, settings.cols, settings.fourRate);
  const { buffer } = wasm.memory;
  const arrays = arraysFor(
    settings,
    (name, Type, length) => new Type(buffer, wasm[name].value, length),
  );
  return { ...wasm, ...arrays };
}
