import { section } from '../section.ts';

/** What a visit offers when no game is under way. */
export const offerText = /* @__PURE__ */ section('offer', {
  resume: 'Back to your game',
});

/** What is said of a link that was followed. */
export const linkText = /* @__PURE__ */ section('link', {
  refused: 'That link cannot be opened: {$cause}.',
  otherDay: 'This is the deal of {$date}. Only today’s counts toward a streak.',
  replaced: 'This game is from a link. Yours is kept under Past games.',
});
