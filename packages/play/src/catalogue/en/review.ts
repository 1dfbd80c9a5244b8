import { section } from '../section.ts';

/** A word for an accuracy. */
export const accuracyText = /* @__PURE__ */ section('accuracy', {
  excellent: 'excellent',
  good: 'good',
  fair: 'fair',
  shaky: 'shaky',
  rough: 'rough',
  unjudged: 'not judged',
});

/** An endgame, by the shape of its large tiles. */
export const formationText = /* @__PURE__ */ section('formation', {
  block: 'Block to {$tile}',
  snake: 'Snake to {$tile}',
  t: 'T to {$tile}',
  other: 'Free to {$tile}',
});

/** What came of a game or an endgame. */
export const resultText = /* @__PURE__ */ section('result', {
  built: 'built',
  unfinished: 'unfinished',
  won: 'won',
  lost: 'lost',
});

export const reviewText = /* @__PURE__ */ section('review', {
  unsure:
    'With no danger in sight, {$part} of the {$count} moves were not judged. Accuracy goes by the rest.',
  lostEndgame: 'Lost in the endgame for a second {$tile}, which began with a chance of {$figure}.',
  lostToMove: 'Lost to move {$number}.',
  lostToLuck: 'Lost to bad luck, with the tile after move {$number}.',
  lost: 'Lost on the way to {$tile}.',
  lostSlowly: 'Lost as the board filled up, little by little.',
  won: 'Won with {$tile}.',
  wonAndGoing: 'Won with {$tile}, and still going.',
  wonAndLost: 'Won with {$tile}, and played on.',
  notOver: 'The game is not over.',
  flawless: 'No move was marked down.',
  costMost: 'Move {$number} mattered most.',
  stageBuilt: 'to {$tile}',
  stageOpen: 'toward {$tile}',
  endgameFigures: 'match {$match} · gave away {$givenAway} · luck {$luck}',
  endgamesKey:
    'Match counts the moves that could have gone wrong. What your moves gave away, and the luck of the tiles, are in points of the chance to build the tile. A ~ marks an estimate.',
  skill: '“Your chance” is that of a player who usually scores about {$score}.',
  chartOfMarks: 'Where moves were marked down',
  chartOfYours: 'Your chance to build each next tile.',
  chartOfReach: 'The AI’s chance to reach {$tile}.',
  chartOfReaches: 'The AI’s chance to reach {$tile}, then each next tile.',
  chartOfEndgames: 'In an endgame, the AI’s chance of the tile being built.',
  chartOfLate: 'In an endgame and past 32768, the AI’s chance of the tile being built.',
  wandered: 'It was elsewhere for {$part} of the last {$whole} moves.',
  against: '{$count} moves did not, such as move {$number}.',
  notGraded: 'This move is not graded yet.',
  finalPosition: 'The final position. Step back to see what the coach says of each move.',
  notFinished: 'The review is not finished.',
  failed: 'The review failed: {$cause}.',
  move: 'Move',
  end: 'end',
  played: 'played',
  outOfHundred: '{$figure} of 100',
  unjudged: 'No move was judged. On this board the coach grades a move only with danger in sight.',
  lostToTile: 'Lost to an unlucky tile.',
  worst: 'worst',
  chartOfPoints: 'The points that the AI would still score after each move.',
});

/** The advice that a game went against most. */
export const habitText = /* @__PURE__ */ section('habit', {
  win: 'To work on: take a win when it is there.',
  corner: 'To work on: keep the largest tile in a corner.',
  edge: 'To work on: keep the edge with the large tiles full.',
  room: 'To work on: make room before the board fills.',
  order: 'To work on: keep tiles of like size side by side.',
});

/** Show me, which plays on from two moves. */
export const lineText = /* @__PURE__ */ section('line', {
  best: '{$Move}, the better move.',
  played: '{$Move}, the move played.',
  step: 'Move {$part} of {$whole}.',
  playing: 'The game goes on.',
  won: 'The game is won.',
  lost: 'The game is lost.',
  typical: 'One typical way that it goes, with the AI playing on.',
});
