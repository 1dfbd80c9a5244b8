import { section } from '../section.ts';

/** The page's screens beside the game. */
export const screenText = /* @__PURE__ */ section('screen', {
  back: 'Back',
  backToGame: 'Back to the game',
  rows: 'Rows',
  columns: 'Columns',
  copied: 'Copied',
  copyBoard: 'Copy your board',
  editBoard: 'Edit board',
  clear: 'Clear',
  tiles: 'Tiles',
  tile: 'Tile',
  noTile: 'none',
  paint: 'Tap a cell to fill it, and again to clear it.',
  palette: 'Tile to place',
  eraser: 'Eraser',
  advise: 'Start advising',
  startGame: 'Start a new game',
  apply: 'Apply',
  move: 'Move {$move}',
  things: 'Things to practise',
  pasteBoard: 'Paste a board, and play on from it.',
  makePuzzles: 'Make puzzles',
  progress: 'Progress',
  figures: 'Your figures',
  reading: 'Reading your games…',
  kind: 'Kind of game',
  play: 'Play',
  download: 'Download',
  needsData: 'The AI needs {$size} or more of data.',
  trendOn: '{$title}, on {$date}',
  trendFrom: '{$title}, from {$from} to {$to}',
  findings: 'Findings',
  retry: 'Try from here',
  practise: 'Practise from here',
  practiseFrom: 'Practise from move {$number}',
  fromMove: 'from move {$number}',
  endgameResult: '{$title}: {$result}',
  share: 'Share and export',
  afterMoves: `after {$part} of {$count ->
    [one] {$count} move
   *[other] {$count} moves
  }`,
  graded: `Graded {$part} of {$count ->
    [one] {$count} move
   *[other] {$count} moves
  }`,
  cancelled: `Cancelled after {$part} of {$count ->
    [one] {$count} move
   *[other] {$count} moves
  }.`,
  cancel: 'Cancel',
  startOver: 'Start over',
  turningPoints: 'Turning points',
  moveNumber: 'Move {$number}',
  accuracy: 'Accuracy is how near your moves came to the best ones: {$figure}, {$word}.',
  stages: 'Accuracy by stage',
  previousMistake: 'Previous mistake',
  previousMove: 'Previous move',
  nextMove: 'Next move',
  nextMistake: 'Next mistake',
  pause: 'Pause',
  replay: 'Play',
});
