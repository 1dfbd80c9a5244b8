import { section } from '../section.ts';

/** What is worth a cheer. */
export const momentText = /* @__PURE__ */ section('moment', {
  first: 'Your first {$tile}!',
  tile: '{$tile}!',
  best: 'A new best score!',
});
