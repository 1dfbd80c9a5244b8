import { emptyCells, fourRate } from '../boards';
import { LAST_LINK, linksAt } from './forward';
import { keptAt } from './kept';
import { FLOW, NODE_BYTES, NUMBER, STANDS_FOR, VALUE } from './layers';
import { ceilingOf, VALUES } from './values';

// Most lines leave the kept boards within a few moves, so by themselves the solved values would carry
// news back only that far in a round. Two corrections to the guesses carry it further:
//
// - A layer's level is how its solved boards compare with their guesses. It scales all its guesses.
// - A sample's surprise is its value less its guess, times the boards that it stands for. Moves are
//   chosen without the surprises and valued with them, since the best of noisy figures is too high.

/** A board that stands for more than this many is solved too seldom for moves to go by its value. */
const SELDOM: f32 = 3;
/** No best move is so unlikely. Such a board was only explored, and its surprise would be mere noise. */
const MOST_STOOD_FOR: f32 = 160;

let link: usize = 0;
let trace: f32 = 0;
let levelling: f32 = 0;
let levelAfterTwo: f32 = 1;
let levelAfterFour: f32 = 1;

export function beginBackward(): void {
  levelAfterTwo = 1;
  levelAfterFour = 1;
}

/** The shares of a surprise and of a level that count. At 1 they remove all bias, and add most noise. */
export function setCorrections(ofSurprise: f32, ofLevel: f32): void {
  trace = ofSurprise;
  levelling = ofLevel;
}

function entryAt(address: usize): usize {
  return VALUES + (load<u32>(address) << 3);
}

/**
 * The value and the surprise of the best answer to the next new tile in the links. A guess counts only
 * if it looked the best: where a solved board proves worse than its guess, so do those beside it.
 */
function nextBest(level: f32): v128 {
  let best = inline.always(entryAt(link));
  let value = load<f32>(best);
  value = select(-value * level, value, value < 0);
  for (; !(load<u32>(link) & LAST_LINK); link += 4) {
    const other = inline.always(entryAt(link + 4));
    best = select(other, best, load<f32>(other) > value);
    value = select(load<f32>(other), value, load<f32>(other) > value);
  }
  link += 4;
  return f64x2(value, load<f32>(best, 4));
}

/** Values a layer's kept boards from the next two layers, which must have been solved first. */
export function solveLayer(layer: i32): void {
  link = linksAt(layer);
  let guessed: f64 = 0;
  let solved: f64 = 0;
  for (let node = keptAt(layer); node < keptAt(layer + 1); node += NODE_BYTES) {
    const cells = popcnt(emptyCells(v128.load(node)));
    const ofTwo = f64x2.splat(<f64>(1 - fourRate) / <f64>cells);
    const ofFour = f64x2.splat(<f64>fourRate / <f64>cells);
    let mean = f64x2.splat(0);
    for (let cell = 0; cell < cells; cell++) {
      mean = f64x2.add(mean, f64x2.mul(ofTwo, inline.always(nextBest(levelAfterTwo))));
      mean = f64x2.add(mean, f64x2.mul(ofFour, inline.always(nextBest(levelAfterFour))));
    }
    // A start above the next stage's par earns nothing more, or that surplus would hide real dangers.
    const backedUp = min(
      <f32>f64x2.extract_lane(mean, 0),
      inline.always(ceilingOf(v128.load(node))),
    );
    const entry = inline.always(entryAt(node + NUMBER));
    store<f32>(entry, backedUp);
    store<f32>(entry, max<f32>(backedUp + <f32>f64x2.extract_lane(mean, 1), 0), 4);
    guessed += load<f32>(node, FLOW) * load<f32>(node, VALUE);
    solved += load<f32>(node, FLOW) * load<f32>(entry, 4);
  }
  levelAfterFour = levelAfterTwo;
  levelAfterTwo = guessed > 0 ? 1 + levelling * <f32>(solved / guessed - 1) : 1;
  for (let node = keptAt(layer); node < keptAt(layer + 1); node += NODE_BYTES) settle(node);
}

/** Gives a node its value, and its entry what the layers below go by. */
function settle(node: usize): void {
  const entry = inline.always(entryAt(node + NUMBER));
  const backedUp = load<f32>(entry);
  const value = load<f32>(entry, 4);
  const guess = load<f32>(node, VALUE) * levelAfterTwo;
  const standsFor = load<f32>(node, STANDS_FOR);
  const weight: f32 = standsFor > MOST_STOOD_FOR ? 1 : max<f32>(standsFor * trace, 1);
  const counted = guess + (value - guess) * weight;
  if (standsFor > SELDOM) store<f32>(entry, -load<f32>(node, VALUE));
  store<f32>(entry, counted - (standsFor > SELDOM ? guess : backedUp), 4);
  store<f32>(node, value, VALUE);
}
