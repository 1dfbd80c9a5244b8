import { section } from '../section.ts';

/** The common refusals of a file, each as a clause. The engine words `$detail` in English. */
export const refusalText = /* @__PURE__ */ section('refusal', {
  'bad-cell': '{$detail}',
  'ragged-row': '{$detail}',
  'two-readings': '{$detail}',
  'several-boards': '{$detail}',
  'foreign-file': '{$detail}',
  'game-log': '{$detail}',
  'no-board': '{$detail}',
  damaged: '{$detail}',
});

/** What a reader had to assume. The engine words `$detail` in English. */
export const assumedText = /* @__PURE__ */ section('assumed', {
  'large-tiles': '{$detail}',
  walls: '{$detail}',
  'unread-moves': '{$detail}',
  'counted-fours': '{$detail}',
});
