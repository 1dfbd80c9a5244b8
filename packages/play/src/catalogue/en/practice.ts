import { section } from '../section.ts';

export const topicText = /* @__PURE__ */ section('topic', {
  practice: 'Practice',
  learn: 'Your first 2048',
  tutorials: 'First steps',
  endgames: 'Endgames',
});

export const practiceText = /* @__PURE__ */ section('practice', {
  lessonsNote: 'Short lessons: the corner, the chain and the full row.',
  endgamesNote: 'Tight boards, with every move scored at once.',
  learnNote: 'Lessons, games with warnings, and puzzles, in order.',
  searching: 'searching…',
  unreachable: 'Practice cannot be read or saved: {$cause}.',
  yours: 'yours',
  aboutAsGood: '{$Move} was about as good as {$best}.',
  wasBest: '{$Move} was best.',
  next: 'Next',
  done: 'Done',
  itsGame: 'Its game',
  yourPosition: 'Your position',
  yourPositions: 'Your own positions',
  ownPosition: 'Your own position',
});

export const puzzleText = /* @__PURE__ */ section('puzzle', {
  title: 'Your mistakes',
  note: 'Puzzles from your own games: find the better move.',
  tally: `{$solved} of {$count ->
    [one] {$count} puzzle
   *[other] {$count} puzzles
  } solved, {$learned} learned.`,
  forToday: '{$count} for today',
  doneToday: 'done for today',
  wait: `{$count ->
    [0] today
    [1] tomorrow
   *[other] in {$count} days
  }`,
  toGo: `{$count ->
    [one] {$count} more puzzle
   *[other] {$count} more puzzles
  } to go today.`,
  enough: 'That is enough for today. The others can wait.',
  comeBack: `Nothing more is due today. Come back {$count ->
    [1] tomorrow
   *[other] in {$count} days
  }.`,
  none: 'No puzzles yet. Play a game or an endgame, and your clearest mistakes come back here, for you to find the better move.',
  fromGame: 'Find the best move. This is from move {$number} of a game.',
  fromEndgame: 'Find the best move. This is from an endgame.',
  goal: 'The goal is {$tile}.',
  fours: '{$share} of new tiles are 4s.',
  turned: 'It is turned or mirrored.',
  right: 'Solved.',
  mistake: 'Moving {$move} was the mistake.',
  looking: 'Looking through your games for mistakes…',
  roundOver: 'Round over: {$part} of {$whole} at the first try.',
  unreadable: 'Your puzzles cannot be read just now.',
  learned: 'Learned',
  solved: 'Solved',
  comesBack: 'Comes back',
  another: 'Another round',
  remove: 'Remove puzzle',
  removed: 'Removed. This puzzle will not come back.',
  noneClear: 'No mistake here is clear enough for a new puzzle.',
  made: `Practice has {$count ->
    [one] {$count} puzzle
   *[other] {$count} puzzles
  } from this game.`,
  notMade: 'No puzzle could be made: {$cause}.',
  notSearched: 'Your games could not be searched for puzzles: {$cause}.',
  checking: 'Checking the mistakes more deeply…',
});

/** The way to a first 2048. */
export const learnText = /* @__PURE__ */ section('learn', {
  recap:
    'What gets you there: keep the largest tile in a corner, keep its row full, and build each tile beside the next larger.',
  warned: 'Games with warnings',
  warnedNote: 'The coach stops each mistake before it is played, and says why.',
  warnings: `Warnings in your last {$count ->
    [one] game
   *[other] {$count} games
  }: {$list}.`,
  falling: 'They are falling.',
  notFalling: 'They are not falling yet.',
  alone: 'Games on your own',
  aloneNote: 'No warnings, hints or undo. Review each game afterwards.',
  helped: 'Your game under way has had help, so this deals a new one.',
  gameCount: `{$count ->
    [one] {$count} game
   *[other] {$count} games
  }`,
  builtAlone: 'You have built {$tile} on your own.',
  builtWarned: 'You have built {$tile} with warnings on.',
  begin: 'Four steps lead to {$tile}. Begin with the lessons, which take a few minutes.',
  toPuzzles: 'Next, find the better move where you slipped.',
  toAlone: 'Now try it with no warnings.',
  toWarned: 'Next, play with warnings on until you build {$tile}.',
});
