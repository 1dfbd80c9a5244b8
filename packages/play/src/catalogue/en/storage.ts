import { section } from '../section.ts';

/** The browser's storage. Each is a clause. */
export const storageText = /* @__PURE__ */ section('storage', {
  place: 'a download under Past games.',
  full: 'the browser’s storage is full',
  silent: 'the browser’s storage does not answer',
  newer: 'the browser’s storage belongs to a newer Kibitz',
  denied: 'the browser denies access to its storage',
  noWorker: 'its worker could not run',
});
