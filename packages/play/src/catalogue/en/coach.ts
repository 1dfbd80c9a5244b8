import { section } from '../section.ts';

export const gradeText = /* @__PURE__ */ section('grade', {
  best: 'best',
  good: 'good',
  inaccuracy: 'inaccuracy',
  mistake: 'mistake',
  blunder: 'blunder',
});

/** A move that was played, by its grade. */
export const verdictText = /* @__PURE__ */ section('verdict', {
  best: '{$Move} was as good as any move.',
  good: '{$Move} was a good move.',
  inaccuracy: '{$Move} was an inaccuracy.',
  mistake: '{$Move} was a mistake.',
  blunder: '{$Move} was a blunder.',
});

/** Hints, warnings and verdicts. A sentence from `reason` or `plan` may follow one that names a move. */
export const coachText = /* @__PURE__ */ section('coach', {
  noMove: 'No move is left.',
  impossible: '{$tile} is impossible on this board.',
  isOnly: '{$Move} is the only move.',
  allLose: 'Every move ends the game.',
  noDanger: 'No move is in danger yet. {$Move} is the AI’s pick.',
  holdsOut: '{$Move} holds out best.',
  isBest: '{$Move} is best.',
  isWorse: '{$Move} is worse.',
  wouldBeMistake: '{$Move} would be a mistake.',
  wouldBeBlunder: '{$Move} would be a blunder.',
  pause: 'Pause, and then choose another move.',
  playAnyway: 'Play it anyway',
  wasBetter: '{$Best} was better.',
  costPoints: `It cost about {$count ->
    [one] {$count} point
   *[other] {$count} points
  }.`,
  costLittle: '{$Move} cost little, but had a flaw.',
  wasSafe: '{$Move} was not judged: no danger was in sight.',
  wasOnly: '{$Move} was the only move.',
  changedLittle: '{$Move} changed little: the game was all but lost.',
  atMove: 'Move {$number}.',
  moreMistakes: `Plus {$count ->
    [one] {$count} more mistake
   *[other] {$count} more mistakes
  } just now.`,
  risk: '{$share} lose at once',
  allEqual: 'Any move will do. {$Move} is the AI’s pick.',
  asGood: '{$Move} is just as good.',
});

/** What is wrong with the move that has just been named. */
export const reasonText = /* @__PURE__ */ section('reason', {
  'misses-win': 'It passes up a sure {$tile}.',
  loses: 'It ends the game, whichever tile comes.',
  'risks-loss': 'It lets the next tile end the game ({$risk} risk).',
  'raises-risk': 'It raises the next tile’s risk from {$before} to {$after}.',
  'risks-trap': `It lets the next {$count ->
    [2] two
   *[other] three
  } tiles end the game.`,
  'leaves-corner': 'It pulls the {$tile} out of its corner.',
  'misses-corner': 'It misses the chance to put the {$tile} in a corner.',
  'forces-move': 'It lets the next tile force the {$tile} out of its corner.',
  'opens-row': 'It opens a gap in the row that holds the {$tile}.',
  'opens-column': 'It opens a gap in the column that holds the {$tile}.',
  'opens-gap': 'It leaves a gap by the {$tile}, where a new tile would be in the way.',
  misplaces: `It leaves the {$tile} in the way, at the {$place ->
    [top-left] top left
    [top-right] top right
    [bottom-left] bottom left
   *[bottom-right] bottom right
  }.`,
  swaps: 'It leaves the {$tile} and the {$other} the wrong way round.',
  buries: 'It buries the {$tile} among larger tiles.',
  'misses-merge': 'It misses a merge of two {$tile}s that frees the board.',
  'parts-pair': 'It keeps two {$tile}s from meeting.',
  'breaks-chain': 'It leaves the {$other} cut off from the {$tile}.',
});

/** What the move that has just been named achieves. */
export const planText = /* @__PURE__ */ section('plan', {
  wins: `{$within ->
    [1] It makes {$tile}.
   *[other] It makes {$tile} in {$within} moves, whatever lands.
  }`,
  'avoids-loss': 'It is safe from the next tile.',
  'takes-corner': 'It puts the {$tile} in a corner.',
  'keeps-corner': 'It keeps the {$tile} in its corner.',
  'guards-corner': 'It stops the next tile from forcing the {$tile} out.',
  'fills-row': 'It fills the row that holds the {$tile}.',
  'fills-column': 'It fills the column that holds the {$tile}.',
  merges: 'It merges two {$tile}s.',
  'lines-up': 'It brings two {$tile}s together, ready to merge.',
  chains: 'It brings the {$other} beside the {$tile}.',
  'makes-room': 'It makes room with {$merges} merges.',
});
