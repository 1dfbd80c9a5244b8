import { emptyCells, fourRate } from '../boards';
import { LAST_LINK, linksAt } from './forward';
import { keptAt } from './kept';
import { NODE_BYTES, NUMBER, VALUE } from './layers';
import { VALUES } from './values';

let link: usize = 0;

/** The value of the best answer to the next new tile in the links. */
function nextBest(): f32 {
  let best: u32 = 0;
  for (let number: u32 = 0; !(number & LAST_LINK); link += 4) {
    number = load<u32>(link);
    // Values are never negative, so they compare as their bits do.
    best = max(best, load<u32>(VALUES + (number << 2)));
  }
  return reinterpret<f32>(best);
}

/** Values a layer's kept boards from the next two layers, which must have been solved first. */
export function solveLayer(layer: i32): void {
  link = linksAt(layer);
  for (let node = keptAt(layer); node < keptAt(layer + 1); node += NODE_BYTES) {
    const cells = popcnt(emptyCells(v128.load(node)));
    let twos: f64 = 0;
    let fours: f64 = 0;
    for (let cell = 0; cell < cells; cell++) {
      twos += inline.always(nextBest());
      fours += inline.always(nextBest());
    }
    const value = <f32>((twos + (fours - twos) * fourRate) / <f64>cells);
    store<f32>(node, value, VALUE);
    store<f32>(VALUES + (load<i32>(node, NUMBER) << 2), value);
  }
}
