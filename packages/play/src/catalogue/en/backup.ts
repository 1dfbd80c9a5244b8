import { section } from '../section.ts';

export const backupText = /* @__PURE__ */ section('backup', {
  title: 'Back up and restore',
  open: 'Open a backup',
  backUp: 'Back up',
  about:
    'One file holds your games, best scores, progress, puzzles and settings, but not the language, theme or animation. It restores here, in another browser or in the terminal app. Restoring merges: of a game that is in both, the one furthest on is kept.',
  persistent: 'This browser has agreed to keep your games until you clear the site’s data.',
  evictable:
    'This browser may erase your games to make room. Safari does after seven days without a visit, unless Kibitz is on the Home Screen.',
  homeScreen:
    'On an iPhone or iPad, the Home Screen’s Kibitz starts with no games: back up in the browser, and restore there.',
  restoring: 'Restoring…',
  resumed: 'Your last game is on the board.',
  ready: '{$source} is ready to restore.',
  refused: '{$source} cannot be restored: {$cause}.',
  stopped: 'Restoring stopped part of the way: {$cause}.',
  notMade: 'No backup could be made: {$cause}.',
  contents: `{$games ->
    [one] {$games} game
   *[other] {$games} games
  } and {$puzzles ->
    [one] {$puzzles} puzzle
   *[other] {$puzzles} puzzles
  }`,
  made: 'Backed up {$contents} as {$name}.',
  lacking: '{$name} lacks what could not be read: {$cause}.',
  damaged:
    '{$name} is damaged, so this backup cannot restore all of it. Keep your earlier backups: restoring one may mend it.',
  unreadable: '{$detail}',
  merged: 'Best scores, settings and practice are merged.',
});

/** What a restore did, with how many games or files. */
export const restoredText = /* @__PURE__ */ section('restored', {
  added: `Added {$count ->
    [one] {$count} game
   *[other] {$count} games
  }.`,
  further: `Brought up to date: {$count ->
    [one] {$count} game
   *[other] {$count} games
  }.`,
  changed: `Now at another move, after an undo or a redo: {$count ->
    [one] {$count} game
   *[other] {$count} games
  }.`,
  broughtBack: `Brought back from your deleted games: {$count ->
    [one] {$count} game
   *[other] {$count} games
  }.`,
  present: `Already here: {$count ->
    [one] {$count} game
   *[other] {$count} games
  }.`,
  deleted: `Among your deleted games: {$count ->
    [one] {$count} game
   *[other] {$count} games
  }.`,
  erased: `Left out, as deleted and since erased: {$count ->
    [one] {$count} game
   *[other] {$count} games
  }.`,
  damaged: `Damaged in the backup, and restored only as far as it can be read: {$count ->
    [one] {$count} file
   *[other] {$count} files
  }.`,
  setAside: `Set aside, as unreadable or in conflict: {$count ->
    [one] {$count} file
   *[other] {$count} files
  }.`,
});
