import { section } from '../section.ts';

/** What is said of a file that is read or written. */
export const fileText = /* @__PURE__ */ section('file', {
  lostInExport: 'A 2048verse replay cannot hold {$list}. It will be read as a usual game of 2048.',
  itsRules: 'its rules ({$rules})',
  itsFours: 'its share of 4s ({$share})',
  itsGoal: 'its goal ({$tile})',
  itsLackOfGoal: 'its lack of a goal',
  itsSpawner: 'its new tiles ({$spawner})',
  itsUndone: 'its undone moves',
  itsHelp: 'its mark as played with help',
  asExponents: 'Read as exponents',
  asReading: 'Reading {$number}: {$size}, largest tile {$tile}',
});
