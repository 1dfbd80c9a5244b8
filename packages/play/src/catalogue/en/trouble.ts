import { section } from '../section.ts';

/** Damage to a stored text. `$title` and `$detail` are English, so a translation gives its `$name`. */
export const troubleText = /* @__PURE__ */ section('trouble', {
  newer: '{$detail} needs a newer Kibitz, and is left as it is.',
  cutShort: '{$detail} was cut short: {$left} of its {$all} moves are left.',
  damaged: '{$title} could not all be read: {$detail}. The rest is in use.',
  unreadable: '{$title} could not be read: {$detail}.',
  kept: 'The damaged file is kept as {$place}',
  untouched: 'It is left untouched as {$name}',
});
