import { reserve } from '../../../packages/core-as/assembly/memory';
import { emptyCells, randomEmptyCell, slideAnyhow } from '../boards';
import { oneIn, randomBelow } from '../random';
import { addFlow } from './forward';
import { endOfNodes, firstNode, NODE_BYTES, openLayer } from './layers';

// Good play never reaches a careless board, nor a style that it has not found. Mutants bring in both:
// boards of the same sum, with tiles swapped or split.

const CELLS = reserve(16);
const SHUFFLED_ONE_IN = 8;
const SPLIT_ONE_IN = 4;

/** Adds mutants of a layer's boards, which share this much flow. Call before its `flowOn`. */
export function addMutants(layer: i32, count: i32, flow: f32): void {
  const open = openLayer(layer);
  const parents = <i32>((endOfNodes(open) - firstNode(open)) / NODE_BYTES);
  for (let made = 0; parents > 0 && made < count; made++) {
    v128.store(CELLS, v128.load(firstNode(open) + randomBelow(parents) * NODE_BYTES));
    for (let swaps = oneIn(SHUFFLED_ONE_IN) ? 16 : 1 + randomBelow(3); swaps > 0; swaps--) swap();
    if (oneIn(SPLIT_ONE_IN)) split();
    const board = slideAnyhow(v128.load(CELLS));
    if (emptyCells(board)) addFlow(layer, board, flow / <f32>count);
  }
}

function swap(): void {
  const one = CELLS + randomBelow(16);
  const other = CELLS + randomBelow(16);
  const tile = load<u8>(one);
  store<u8>(one, load<u8>(other));
  store<u8>(other, tile);
}

function split(): void {
  const cell = CELLS + randomBelow(16);
  const half = <i32>load<u8>(cell) - 1;
  if (half < 1 || !emptyCells(v128.load(CELLS))) return;
  store<u8>(CELLS + randomEmptyCell(v128.load(CELLS)), half);
  store<u8>(cell, half);
}
