import { section } from '../section.ts';

/** The game on the board. */
export const gameText = /* @__PURE__ */ section('game', {
  bestWithHelp: 'Best with help',
  goal: 'Goal',
  howToMove: 'Swipe or use the arrows. Equal tiles merge.',
  welcomeBack: 'Welcome back. This is where you left off.',
  autoplaying: 'The AI is playing. Make a move to take over.',
  aiPlayed: 'The AI played {$move}.',
  aiPlayedOf: 'The AI played {$move}, {$count} to go.',
  takenBack: 'Taken back.',
  countsAsHelped: 'This game counts as played with help.',
  willWarn: 'Warnings are on: I’ll stop a mistake before it is played.',
  cannotWarn: 'I cannot warn you yet: the AI is not ready.',
  dailyUnwarned: 'Warnings rest during the daily deal, so that it is all your own.',
  won: 'You win!',
  lost: 'Game over.',
  finalScore: 'Final score: {$score}.',
  wonEarlier: 'You won with {$tile}, and played on.',
  held: '{$name}?',
});

/** What a screen reader hears of a game. */
export const spokenText = /* @__PURE__ */ section('spoken', {
  moved: '{$Move}.',
  gained: '{$Move}, gained {$gained}, score {$score}.',
  newTile: 'New {$tile} in row {$row}, column {$column}.',
  placed: 'Put {$tile} in row {$row}, column {$column}.',
  cleared: 'Cleared row {$row}, column {$column}.',
  score: 'Score {$score}.',
  opened: 'A {$size} game.',
  playingOn: 'Playing on.',
  autoplay: 'Autoplay is on.',
  aiStopped: 'The AI has stopped.',
  pending: 'Moved {$move}. Choose the new tile’s cell.',
});

/** Trouble that a player should know of. `$cause` is a clause from `problem`. */
export const noticeText = /* @__PURE__ */ section('notice', {
  bothKept: 'This game was also played in another window. Both are kept.',
  deleted: 'That game has been deleted. It can be brought back from your past games.',
  gone: 'That game is no longer here.',
  aiStopped: 'The AI stopped: {$cause}.',
  coachStopped: 'The coach stopped: {$cause}.',
  moveRefused: 'That move cannot be made: {$cause}.',
  unreachable: 'Saved data cannot be reached: {$cause}.',
  unsaved: 'Saving failed: {$cause}. You can play on.',
  standIn: '{$detail}',
});

/** The engine's refusals, by their codes. It words each `$detail` in English alone, so a translation says what the code means. */
export const problemText = /* @__PURE__ */ section('problem', {
  'invalid-argument': '{$detail}',
  'invalid-board': '{$detail}',
  'illegal-move': '{$detail}',
  unreadable: '{$detail}',
  ambiguous: '{$detail}',
  'newer-version': '{$detail}',
  unrepresentable: '{$detail}',
  'limit-exceeded': '{$detail}',
  'wasm-unavailable': '{$detail}',
  'weights-unavailable': '{$detail}',
});

/** The page around the game. */
export const shellText = /* @__PURE__ */ section('shell', {
  title: 'Kibitz: 2048 with an AI at your shoulder',
  newGame: 'New game',
  menu: 'Menu',
  board: '{$size} board',
  empty: 'empty',
  coach: 'The coach',
  redo: 'Redo',
  hint: 'Hint',
  autoplay: 'Autoplay',
  stop: 'Stop',
  edit: 'Edit',
  rules: 'Rules',
  endAdvice: 'End advice',
  keepGoing: 'Keep going',
  takeBack: 'Take back',
  share: 'Share',
  nextStep: 'Next step',
  playAgain: 'Play again',
  learn: 'Learn to reach 2048',
  unsaved: 'not saved',
  notices: 'Notices',
  dismiss: 'Dismiss',
  partFailed: 'That part of the page could not be loaded.',
  pageFailed: 'The page has failed.',
  gameFailed: 'That game could not be shown, so a new one has begun.',
  languageFailed: 'That language could not be loaded.',
  linksFailed: 'The part of the page that opens links could not be loaded.',
  carryOver:
    'Games that you played in the browser are not here. Back them up there, and restore them here.',
  newVersion: 'A new version is ready.',
  updateWaits: 'This game is not saved, so the update waits for your next visit.',
});
