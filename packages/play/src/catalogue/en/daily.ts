import { section } from '../section.ts';

export const dailyText = /* @__PURE__ */ section('daily', {
  rules:
    'Everyone starts from the same board today, and the same moves bring the same tiles. A day joins your streak after {$count} moves of your own on that day.',
  result: `{$score ->
    [one] {$score} point
   *[other] {$score} points
  }, tile {$tile}, {$count ->
    [one] {$count} move
   *[other] {$count} moves
  }`,
  streak: '{$count}-day streak',
  noStreak: 'No streak yet',
  shorterStreak: `{$count}-day streak; your longest was {$longest ->
    [one] {$longest} day
   *[other] {$longest} days
  }`,
  brokenStreak: `No streak; your longest was {$longest ->
    [one] {$longest} day
   *[other] {$longest} days
  }`,
  counts: 'Today counts already.',
  unplayed: 'Not played yet today.',
  won: 'Won: {$result}.',
  soFar: 'So far: {$result}.',
  done: 'Done: {$result}. A new deal comes at midnight.',
  note: 'The same tiles for everyone today.',
  streakNote: '{$count}-day streak.',
  play: 'Play today’s deal',
  see: 'See the board',
  playOn: 'Play on',
  share: 'Kibitz daily {$date}: {$result}',
  going: 'still going',
  withAi: 'with the AI',
  repeat: 'not the first try',
});

/** How a row of a list stands. */
export const statusText = /* @__PURE__ */ section('status', {
  new: 'new',
  underWay: 'under way',
  done: 'done',
});
