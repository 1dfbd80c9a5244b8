import { section } from '../section.ts';

export const exploreText = /* @__PURE__ */ section('explore', {
  title: 'Explore from here',
  stepBack: 'Step back',
  copyCode: 'Copy board code',
});
