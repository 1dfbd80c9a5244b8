import { section } from '../section.ts';

/** A move's name on a label. */
export const directionText = /* @__PURE__ */ section('direction', {
  up: 'up',
  right: 'right',
  down: 'down',
  left: 'left',
});

/** Words that many screens share. */
export const commonText = /* @__PURE__ */ section('common', {
  score: 'Score',
  best: 'Best',
  moves: 'Moves',
  accuracy: 'Accuracy',
  moveCount: `{$count ->
    [one] {$count} move
   *[other] {$count} moves
  }`,
  pointCount: `{$count ->
    [one] {$count} point
   *[other] {$count} points
  }`,
  partOf: '{$part} of {$whole}',
  percent: '{$figure}%',
  undo: 'Undo',
  review: 'Review',
  showMe: 'Show me',
  explore: 'Explore',
  retry: 'Retry',
  reload: 'Reload',
  update: 'Update',
  restore: 'Restore',
  practice: 'Practice',
  dailyDeal: 'Daily deal',
  blocked: 'Nothing moves {$move}.',
  thinking: 'Thinking…',
});

/** What sets one kind of game apart from another. */
export const kindText = /* @__PURE__ */ section('kind', {
  rules: `{$rules ->
    [endless] endless
   *[other] {$rules} rules
  }`,
  fours: '{$share} 4s',
  goal: 'goal {$tile}',
  noGoal: 'no goal',
  assisted: 'with help',
  imported: 'imported',
  daily: 'daily {$date}',
});

export const spawnerText = /* @__PURE__ */ section('spawner', {
  random: 'random',
  hard: 'hard',
  evil: 'evil',
});

export const levelText = /* @__PURE__ */ section('level', {
  fast: 'fast',
  normal: 'normal',
  strong: 'strong',
  max: 'max',
});

/** How fast the AI or a replay moves. */
export const paceText = /* @__PURE__ */ section('pace', {
  flatOut: 'flat out',
  slow: '{$seconds} s a move',
  quick: `{$count ->
    [one] {$count} move/s
   *[other] {$count} moves/s
  }`,
});
