// What the page and its service worker both know.

/** The page fills this cache with the AI's data and its language, and the service worker empties it of outdated files. */
export const DATA_CACHE = 'kibitz-weights';

export type Message =
  /** The player has chosen Update. Every release sends this, so it cannot change. */
  | { readonly type: 'SKIP_WAITING' }
  /** A tab has opened, and runs the release with this script and these data files. */
  | { readonly type: 'OPENED'; readonly script: string; readonly data: readonly string[] };
