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

/** The surprise and the value of the best answer to the next new tile in the links. */
function nextBest(): v128 {
  let best: u64 = 0;
  for (let number: u32 = 0; !(number & LAST_LINK); link += 4) {
    number = load<u32>(link);
    // Values are never negative, so they compare as their bits do.
    best = max(best, rotl<u64>(load<u64>(VALUES + (number << 3)), 32));
  }
  return f64x2.promote_low_f32x4(i64x2.splat(best));
}

/**
 * Values a layer's kept boards from the next two layers, which must have been solved first. `trace` is
 * the share of a surprise that counts. At 1 the values are those of play with no search, and at 0 they
 * flatter even perfect play.
 */
export function solveLayer(layer: i32, trace: f32): void {
  link = linksAt(layer);
  for (let node = keptAt(layer); node < keptAt(layer + 1); node += NODE_BYTES) {
    const board = v128.load(node);
    const cells = popcnt(emptyCells(board));
    const ofTwo = f64x2.splat(<f64>(1 - fourRate) / <f64>cells);
    const ofFour = f64x2.splat(<f64>fourRate / <f64>cells);
    let mean = f64x2.splat(0);
    for (let cell = 0; cell < cells; cell++) {
      mean = f64x2.add(mean, f64x2.mul(ofTwo, inline.always(nextBest())));
      mean = f64x2.add(mean, f64x2.mul(ofFour, inline.always(nextBest())));
    }
    // A start above the next stage's par earns nothing more, or that surplus would hide real dangers.
    const backedUp = min(<f32>f64x2.extract_lane(mean, 1), inline.always(ceilingOf(board)));
    const value = max<f32>(backedUp + <f32>f64x2.extract_lane(mean, 0), 0);

    const guess = load<f32>(node, VALUE);
    const standsFor = load<f32>(node, STANDS_FOR);
    const weight: f32 = standsFor > MOST_STOOD_FOR ? 1 : max<f32>(standsFor * trace, 1);
    const chosenBy = standsFor > SELDOM ? guess : backedUp;
    const entry = VALUES + (load<i32>(node, NUMBER) << 3);
    store<f32>(entry, chosenBy);
    store<f32>(entry, guess + (value - guess) * weight - chosenBy, 4);
    store<f32>(node, value, VALUE);
  }
}
