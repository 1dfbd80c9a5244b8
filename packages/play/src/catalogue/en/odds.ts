import { section } from '../section.ts';

/** Chances. Each `$figure`, `$before` and `$after` is already formatted. */
export const oddsText = /* @__PURE__ */ section('odds', {
  inTen: '{$figure} in 10',
  yours: 'Your chance to build {$tile}',
  reach: 'The AI’s chance to reach {$tile}',
  first: 'The AI’s chance to build {$tile}',
  second: 'The AI’s chance to build a second {$tile}',
  allExact: '{$caption}: exact',
  allEstimated: '{$caption}: estimated',
  someExact: '{$caption}: exact, or ~ estimated',
  yoursHeading: 'you: {$tile}',
  aiHeading: 'AI: {$tile}',
  secondHeading: '2nd {$tile}',
  makes: 'That makes {$tile}.',
  youBuild: `You build {$tile} from here {$count ->
    [0] less than once in 10
    [1] about once in 10
    [2] about twice in 10
    [10] nearly every time
   *[other] about {$count} times in 10
  }.`,
  reachIs: 'The AI’s chance to reach {$tile} is {$figure}.',
  firstIs: `The AI’s chance to build {$tile} is {$figure}{$how ->
    [estimate] , by estimate.
   *[sure] .
  }`,
  secondIs: `The AI’s chance to build a second {$tile} is {$figure}{$how ->
    [exact] , exactly.
    [estimate] , by estimate.
   *[sure] .
  }`,
  yoursFell: 'Your chance of {$tile} fell from {$before} to {$after}.',
  reachFell: 'The AI’s chance of {$tile} fell from {$before} to {$after}.',
  firstFell: 'The estimated chance of {$tile} fell from {$before} to {$after}.',
  secondFell: `The {$how ->
    [exact] exact
   *[estimate] estimated
  } chance of a second {$tile} fell from {$before} to {$after}.`,
  seeAi: 'The AI’s chance',
  seeYours: 'Your chance',
  points: 'Estimated points to come',
  pointsAre: 'The AI would score about {$figure} more from here.',
  pointsHeading: 'to come',
  grades: 'How the coach grades each move',
  gradeHeading: 'grade',
});
