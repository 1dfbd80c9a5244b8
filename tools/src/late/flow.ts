import { readFileSync } from 'node:fs';
import { designOf, ENDGAME_SHAPE, weightCount } from '@kibitz/engine/internal';

type Global = { readonly value: number };

/** The exports of `assembly/flow/index.ts`. */
interface Exports
  extends Record<
    'DESIGN' | 'START' | 'LOCKS' | 'SCALES' | 'LESSONS' | 'MAX_LESSONS' | 'ENTRIES',
    Global
  > {
  readonly memory: WebAssembly.Memory;
  reserve(bytes: number): number;
  useNetwork(address: number): void;
  setShape(rows: number, cols: number): void;
  setFourRate(share: number): void;
  seedRandom(stream: number, seed: number): void;
  setExploring(rival: number, gap: number, slip: number): void;
  setTwin(exponent: number, end: number): void;
  setLocks(cells: number, built: number): void;
  beginFlow(): void;
  addStart(layer: number, flow: number): void;
  addMutants(layer: number, count: number, flow: number): void;
  flowOn(layer: number, most: number): number;
  solveLayer(layer: number, trace: number): void;
  swapLists(): void;
  forgetSolved(): void;
  solvedAt(layer: number): number;
  listEntries(layer: number, larger: number): number;
  writeLessons(first: number, count: number): void;
}

/** A board just after a move, as exponents, and the probability that has flowed to it. */
export interface Reached {
  readonly cells: Uint8Array;
  readonly flow: number;
}

/** One layer's boards. These are views of the solver's memory, good until its next pass. */
export interface Layer {
  readonly length: number;
  cells(at: number): Uint8Array;
  flow(at: number): number;
  value(at: number): number;
}

export interface Flow extends Exports {
  setNetwork(weights: Int16Array): void;
  bytesAt(address: Global, length: number): Uint8Array;
  /** The boards of the last pass that was solved. */
  solved(layer: number): Layer;
}

/** As in `layers.ts`, in floats. */
const NODE = { length: 8, flow: 4, value: 6 };

/** The solver's memory passes 2 GB, where WASM's addresses read as negative. */
const unsigned = (address: number): number => address >>> 0;

export function createFlow(fourRate: number): Flow {
  const binary = readFileSync(new URL('../../dist/late/flow.wasm', import.meta.url));
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(binary))
    .exports as unknown as Exports;
  const network = unsigned(wasm.reserve(2 * weightCount(ENDGAME_SHAPE)));
  const { buffer } = wasm.memory;
  new Uint8Array(buffer).set(designOf(ENDGAME_SHAPE), unsigned(wasm.DESIGN.value));
  wasm.setShape(4, 4);
  wasm.setFourRate(fourRate);

  function layerBetween(start: number, end: number): Layer {
    const floats = new Float32Array(buffer, unsigned(start), (unsigned(end) - unsigned(start)) / 4);
    return {
      length: floats.length / NODE.length,
      cells: (at) => new Uint8Array(buffer, floats.byteOffset + 4 * at * NODE.length, 16),
      flow: (at) => floats[at * NODE.length + NODE.flow],
      value: (at) => floats[at * NODE.length + NODE.value],
    };
  }

  return {
    ...wasm,
    setNetwork(weights) {
      new Int16Array(buffer, network).set(weights);
      wasm.useNetwork(network);
    },
    bytesAt: ({ value }, length) => new Uint8Array(buffer, unsigned(value), length),
    solved: (layer) => layerBetween(wasm.solvedAt(layer), wasm.solvedAt(layer + 1)),
  };
}
