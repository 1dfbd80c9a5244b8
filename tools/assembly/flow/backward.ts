import { emptyCells, fourRate } from '../boards';
import { LAST_LINK, linksAt } from './forward';
import { keptAt } from './kept';
import { NODE_BYTES, NUMBER, STANDS_FOR, VALUE } from './layers';
import { ceilingOf, VALUES } from './values';

// The best of several noisy guesses is too high, and over hundreds of moves that adds up to many
// points. A sample shows by how much: its surprise is its solved value less its guess, times the
// boards that it stands for. Moves are chosen without the surprises, and valued with them.

/** A board that stands for more than this many is solved too seldom for moves to go by its value. */
const SELDOM: f32 = 3;
/** No best move is so unlikely. Such a board was only explored, and its surprise would be mere noise. */
const MOST_STOOD_FOR: f32 = 160;

let link: usize = 0;
let trace: f32 = 0;
let discount: f32 = 1;

/**
 * `share` of a surprise counts: at 1 the values have no bias, and the most noise. A loss that comes n
 * moves from now counts as `kept` to the power of n.
 */
export function setBackup(share: f32, kept: f32): void {
  discount = kept;
  trace = share;
}

/** The value of the best answer to the next new tile in the links, and below it its surprise. */
function nextBest(): v128 {
  let best: u64 = 0;
  for (let number: u32 = 0; !(number & LAST_LINK); link += 4) {
    number = load<u32>(link);
    // Values are never negative, so they compare as their bits do.
    best = max(best, rotl<u64>(load<u64>(VALUES + (number << 3)), 32));
  }
  return f64x2.promote_low_f32x4(i64x2.splat(best));
}

/** Values a layer's kept boards from the next two layers, which must have been solved first. */
export function solveLayer(layer: i32): void {
  link = linksAt(layer);
  for (let node = keptAt(layer); node < keptAt(layer + 1); node += NODE_BYTES) {
    const cells = popcnt(emptyCells(v128.load(node)));
    const ofTwo = f64x2.splat(<f64>(1 - fourRate) / <f64>cells);
    const ofFour = f64x2.splat(<f64>fourRate / <f64>cells);
    let mean = f64x2.splat(0);
    for (let cell = 0; cell < cells; cell++) {
      mean = f64x2.add(mean, f64x2.mul(ofTwo, inline.always(nextBest())));
      mean = f64x2.add(mean, f64x2.mul(ofFour, inline.always(nextBest())));
    }
    // A start above the next stage's par earns nothing more, or that surplus would hide real dangers.
    const ceiling = inline.always(ceilingOf(v128.load(node)));
    const backedUp = ceiling - discount * max<f32>(ceiling - <f32>f64x2.extract_lane(mean, 1), 0);
    const value = max<f32>(backedUp + <f32>f64x2.extract_lane(mean, 0), 0);
    const guess = load<f32>(node, VALUE);
    const standsFor = load<f32>(node, STANDS_FOR);
    const chosenBy = standsFor > SELDOM ? guess : backedUp;
    const weight: f32 = standsFor > MOST_STOOD_FOR ? 1 : max<f32>(standsFor * trace, 1);
    const counted = guess + (value - guess) * weight;
    const entry = VALUES + (load<i32>(node, NUMBER) << 3);
    store<f32>(entry, chosenBy);
    store<f32>(entry, counted - chosenBy, 4);
    store<f32>(node, value, VALUE);
  }
}
