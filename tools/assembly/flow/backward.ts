import { emptyCells, fourRate } from '../boards';
import { beginFlattery, corrected, noteSample, settleFlattery } from './flattery';
import { LAST_LINK, linksAt } from './forward';
import { keptAt } from './kept';
import { IS_SAMPLE, NODE_BYTES, NUMBER, VALUE, WAS_CHOSEN } from './layers';
import { VALUES } from './values';

// Values are never negative, so they compare as their bits do. A solved value has its sign bit set,
// which puts it above every guess as an unsigned number, and below every guess as a signed one.
const SOLVED: u32 = 1 << 31;

let link: usize = 0;

/** The value of the best answer to the next new tile in the links, which leads to this layer. */
function nextBest(layer: i32): f32 {
  let solved = SOLVED;
  let guessed = 0;
  for (let number: u32 = 0; !(number & LAST_LINK); link += 4) {
    number = load<u32>(link);
    const bits = load<u32>(VALUES + (number << 2));
    solved = max(solved, bits);
    guessed = max(guessed, <i32>bits);
  }
  const guess = inline.always(corrected(layer, reinterpret<f32>(guessed)));
  return reinterpret<f32>(max(solved ^ SOLVED, reinterpret<u32>(guess)));
}

/** Values a layer's kept boards from the next two layers, which must have been solved first. */
export function solveLayer(layer: i32): void {
  const end = keptAt(layer + 1);
  let bestGuess: f32 = 0;
  for (let node = keptAt(layer); node < end; node += NODE_BYTES) {
    bestGuess = max(bestGuess, load<f32>(node, VALUE));
  }

  link = linksAt(layer);
  for (let node = keptAt(layer); node < end; node += NODE_BYTES) {
    const cells = popcnt(emptyCells(v128.load(node)));
    let twos: f64 = 0;
    let fours: f64 = 0;
    for (let cell = 0; cell < cells; cell++) {
      twos += inline.always(nextBest(layer + 1));
      fours += inline.always(nextBest(layer + 2));
    }
    const value = <f32>((twos + (fours - twos) * fourRate) / <f64>cells);
    store<u32>(VALUES + (load<i32>(node, NUMBER) << 2), reinterpret<u32>(value) | SOLVED);
  }

  beginFlattery(layer, bestGuess);
  for (let node = keptAt(layer); node < end; node += NODE_BYTES) {
    const value = abs(load<f32>(VALUES + (load<i32>(node, NUMBER) << 2)));
    if (load<bool>(node, IS_SAMPLE) && load<bool>(node, WAS_CHOSEN)) {
      noteSample(layer, load<f32>(node, VALUE), value);
    }
    store<f32>(node, value, VALUE);
  }
  settleFlattery(layer);
}
