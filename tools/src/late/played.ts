// What the solved values come to when they are played. The solver's own values flatter a little.
import { type Climb, flowForward, SETTLED, STAGE_LAYERS } from './climb.ts';
import { type Flow, type Layer, type Reached, totalFlow } from './flow.ts';

export interface PlayedStage {
  readonly stage: number;
  /** The share of the climb's starts that get into it. */
  readonly alive: number;
  readonly boards: readonly Reached[];
  /** Its likeliest layouts, each with its share of the flow and its mean value. */
  readonly layouts: string;
}

const KEPT_BOARDS = 300;

export function describeLayouts(layer: Layer, most: number, least = 8): string {
  const layouts = new Map<string, { flow: number; value: number }>();
  for (let at = 0; at < layer.length; at++) {
    const code = Array.from(layer.cells(at), (tile) => (tile < least ? '.' : tile.toString(36)))
      .join('')
      .replace(/.{4}(?=.)/g, '$&/')
      .replace(/(\/\.{4})+$/, '');
    const { flow, value } = layouts.get(code) ?? { flow: 0, value: 0 };
    layouts.set(code, { flow: flow + layer.flow(at), value: value + layer.flow(at) * layer.value(at) });
  }
  const total = totalFlow(layer);
  return [...layouts]
    .sort(([, one], [, other]) => other.flow - one.flow)
    .slice(0, most)
    .map(([code, { flow, value }]) => {
      return `${code} ${Math.round((100 * flow) / total)}% ${(value / flow).toFixed(4)}`;
    })
    .join(', ');
}

function sampleOf(layer: Layer): Reached[] {
  const step = totalFlow(layer) / KEPT_BOARDS;
  const sample: Reached[] = [];
  for (let at = 0, owed = step / 2; at < layer.length; at++) {
    owed += layer.flow(at);
    const count = Math.floor(owed / step);
    owed -= count * step;
    if (count > 0) sample.push({ cells: layer.cells(at).slice(), flow: count / KEPT_BOARDS });
  }
  return sample;
}

/** Follows the best moves alone, with no search. */
export function play(flow: Flow, climb: Climb, fourRate: number, random: () => number): PlayedStage[] {
  flowForward(flow, { ...climb, styles: [], mutants: 0, efforts: climb.efforts.map((effort) => ({ ...effort, rival: 0, slip: 0 })) }, random);
  return Array.from({ length: climb.efforts.length }, (_, done) => {
    const stage = climb.from + done + 1;
    const at = (done + 1) * STAGE_LAYERS + SETTLED;
    const layer = flow.kept(at);
    return {
      stage,
      // A 4 steps over this sum.
      alive: totalFlow(layer) + fourRate * totalFlow(flow.kept(at - 1)),
      boards: sampleOf(layer),
      layouts: describeLayouts(layer, 4),
    };
  });
}
