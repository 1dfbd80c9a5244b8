import { section } from '../section.ts';

/** Each kind of reason as a habit, with no tile named. */
export const flawText = /* @__PURE__ */ section('flaw', {
  'misses-win': 'Passing up the win',
  loses: 'Ending the game needlessly',
  'risks-loss': 'Risking a loss to the next tile',
  'raises-risk': 'Taking the greater of two risks',
  'risks-trap': 'Risking a loss a few tiles on',
  'leaves-corner': 'Leaving the corner',
  'misses-corner': 'Not taking the corner',
  'forces-move': 'Risking a forced move',
  'opens-row': 'Opening the main row',
  'opens-column': 'Opening the main column',
  'opens-gap': 'Leaving a gap among large tiles',
  misplaces: 'Leaving a tile in the way',
  buries: 'Burying a small tile',
  'misses-merge': 'Missing a merge',
  'parts-pair': 'Leaving a pair apart',
  'breaks-chain': 'Breaking the chain',
});

/** Games that are not the player's own. */
export const originText = /* @__PURE__ */ section('origin', {
  ai: 'with the AI',
  retry: 'retries',
  imported: 'imported',
  unknown: 'with help, older',
});

export const apartText = /* @__PURE__ */ section('apart', {
  ai: 'Kept apart: the AI made or advised some moves.',
  retry: 'Kept apart: these go on from the middle of other games.',
  imported: 'Kept apart: these were played elsewhere.',
  unknown: 'Kept apart: nothing says whether the AI moved in these.',
});

export const progressText = /* @__PURE__ */ section('progress', {
  none: 'Finish a game, and it shows here: your scores and accuracy over time, the tiles that you reach, and what most often goes wrong.',
  games: 'Games',
  average: 'Average',
  won: 'Won',
  skill: 'Skill',
  tiles: 'Tiles reached',
  flaws: 'Commonest mistakes',
  record: 'Best is of these games; your record is {$score}.',
  unfinished: `{$count ->
    [one] {$count} game
   *[other] {$count} games
  } will count once won or lost.`,
  unranked: 'The coach cannot rank most of these moves.',
  routine: 'Daily deal: {$streak}.',
  awaiting: `{$count ->
    [one] {$count} game awaits
   *[other] {$count} games await
  } review.`,
  stalled: 'The AI cannot go on: {$cause}.',
  inMeans: '{$title}, in means of a few games',
  matchRate: '{$title}: match rate',
  oneGame: 'One game: {$figure}.',
  same: `{$count ->
    [one] Last game:
   *[other] Last {$count} average
  } {$figure}, as before.`,
  up: `{$count ->
    [one] Last game:
   *[other] Last {$count} average
  } {$figure}, up from {$before}.`,
  down: `{$count ->
    [one] Last game:
   *[other] Last {$count} average
  } {$figure}, down from {$before}.`,
  skillSame: 'You usually score about {$figure}.',
  skillUp: 'You usually score about {$figure}, up from {$before}.',
  skillDown: 'You usually score about {$figure}, down from {$before}.',
});
