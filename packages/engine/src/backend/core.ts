/**
 * What each backend implements, function for function: the exports of core-as, and of its twin in
 * `ts`. Both read the board from `root`, and are steered by the same numbers.
 */
export interface Core {
  readonly name: 'wasm' | 'ts';
  readonly root: Uint8Array;
  readonly moved: Uint8Array;
  readonly weights: Int32Array;
  readonly cellCosts: Int32Array;
  readonly samples: Int32Array;

  setShape(rows: number, cols: number): void;
  legalMoves(): number;
  play(direction: number): number;

  setHeuristic(tile: number, weight: number, slope: number, pair: number): void;
  setNetwork(parameters: Int16Array): void;
  setTiles(fourRate: number, twoCost: number, fourCost: number): void;
  setPruning(effortPerScore: number, rivalRatio: number): void;
  begin(useNetwork: boolean, margin: number): number;
  rateMove(direction: number, effort: number): number;
  worstTile(effort: number): number;
  nodes(): number;
  depth(): number;
}
