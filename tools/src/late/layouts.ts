import type { Layer } from './flow.ts';

/** How the tiles from 128 up stand on some of a layer's boards. */
export interface Layout {
  readonly code: string;
  readonly flow: number;
  /** The mean over those boards, by their flow. */
  readonly value: number;
}

const LEAST_SHOWN = 7;

export function layoutsIn(layer: Layer): Layout[] {
  const sums = new Map<string, { flow: number; value: number }>();
  for (let at = 0; at < layer.length; at++) {
    const marks = Array.from(layer.cells(at), (tile) =>
      tile < LEAST_SHOWN ? '.' : tile.toString(36),
    );
    const code = marks.join('').replace(/.{4}(?=.)/g, '$&/');
    const { flow, value } = sums.get(code) ?? { flow: 0, value: 0 };
    sums.set(code, {
      flow: flow + layer.flow(at),
      value: value + layer.flow(at) * layer.value(at),
    });
  }
  return Array.from(sums, ([code, { flow, value }]) => ({ code, flow, value: value / flow }));
}
