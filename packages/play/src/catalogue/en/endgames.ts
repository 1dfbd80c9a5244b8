import { section } from '../section.ts';

/** The endgames on offer. The keys of a formation's two go by its name. */
export const trainerText = /* @__PURE__ */ section('trainer', {
  block: 'The block to {$tile}',
  blockNote: 'Keep six large tiles in place, and build a second {$tile}.',
  snake: 'The snake to {$tile}',
  snakeNote: 'Keep the top row locked, and build a second {$tile} below it.',
  t: 'The T to {$tile}',
  tNote: 'Keep two rows full, and build a second {$tile} in the gap between the large tiles.',
});

export const endgameText = /* @__PURE__ */ section('endgame', {
  eightCells: 'Eight cells. A short game, with no room for a slip.',
  nineCells: 'Nine cells, as tight as a big game’s last moves.',
  twelveCells: 'Twelve cells, like playing below one locked row.',
  lastStretch: 'The last stretch to 65536',
  lastStretchNote: 'Build a second 1024 beside the block. Even perfect play mostly fails.',
  anyMove: 'Any move would have matched, so this one does not count.',
  unscored: 'Moves cannot be scored: {$cause}.',
  build: 'Build a second {$tile}, and merge it with the first.',
  last: 'Last as long as you can.',
  lastTime: 'Last time you matched {$share}.',
  valuesHidden: 'The values are hidden until the end.',
  scoredAfter: 'Each move is scored once you have made it.',
  toScore: `{$count ->
    [one] {$count} move
   *[other] {$count} moves
  } still to be scored…`,
  built: `You built and merged the {$tile} in {$count ->
    [one] {$count} move
   *[other] {$count} moves
  }.`,
  lost: `No move is left after {$count ->
    [one] {$count} move
   *[other] {$count} moves
  }.`,
  stopped: `Stopped after {$count ->
    [one] {$count} move
   *[other] {$count} moves
  }.`,
  matched: `You matched {$part} of {$count ->
    [one] {$count} choice
   *[other] {$count} choices
  }.`,
  exact: `The table scored {$count ->
    [one] {$count} choice
   *[other] {$count} choices
  } exactly.`,
  puzzles: 'Your puzzles now include {$count} of the misses.',
  hidden: 'hidden',
  match: 'Match',
  bestStreak: 'Best streak',
  streak: 'Streak',
  show: 'Show values',
  hide: 'Hide values',
  finish: 'Finish',
  scoring: 'Scoring the last moves…',
  again: 'Again',
  misses: 'See misses',
  result: 'Result',
  nextMiss: 'Next miss',
  playOn: 'Play on',
  streakOf: 'streak {$count}',
  played: `Played {$count ->
    [one] {$count} time
   *[other] {$count} times
  }.`,
  playedAndBuilt: `Played {$count ->
    [one] {$count} time
   *[other] {$count} times
  }, and built in {$built}.`,
  lastMatch: 'Last match rate: {$share}.',
});
