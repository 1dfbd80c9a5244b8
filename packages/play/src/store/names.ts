// What the texts in a store are called. Whatever belongs to one game is `FOLDER/ID.EXTENSION`, so
// that erasing, backing up and restoring need to know no list of kinds.

export const SETTINGS_NAME = 'settings.json';
export const BEST_SCORES_NAME = 'best-scores.json';
export const CURRENT_NAME = 'current.json';
export const DAILY_NAME = 'daily.jsonl';
export const LEDGER_NAME = 'ledger.json';
export const CHANGED_FOLDER = 'changed';
export const GAMES_FOLDER = 'games';
export const DELETED_FOLDER = 'deleted';
export const REVIEWS_FOLDER = 'reviews';
export const SET_ASIDE_FOLDER = 'set-aside';

export const gameFileName = (id: string): string => `${GAMES_FOLDER}/${id}.kibitz`;
export const indexName = (id: string): string => `index/${id}.json`;
export const reviewName = (id: string): string => `${REVIEWS_FOLDER}/${id}.json`;
export const deletionName = (id: string): string => `${DELETED_FOLDER}/${id}.json`;
export const accuracyName = (id: string): string => `accuracy/${id}.json`;
export const changeMarkName = (id: string): string => `${CHANGED_FOLDER}/${id}.json`;

/** Whether a text is only made from others to save time, and is made again when wanted. */
export function isDerived(name: string): boolean {
  return name === LEDGER_NAME || name.startsWith(`${REVIEWS_FOLDER}/`);
}

/** The id of the game that a text would belong to. */
export function ownerOf(name: string): string | undefined {
  const [, folder, id] = /^([^/]+)\/([^/]+)\.[^./]+$/.exec(name) ?? [];
  return folder === SET_ASIDE_FOLDER ? undefined : id;
}

/** The id of the game that a text is the save of. */
export function gameIdOf(name: string): string | undefined {
  const id = ownerOf(name);
  return id && name === gameFileName(id) ? id : undefined;
}

/** Ids sort by time, and tell a player which file is which. */
export function newGameId(now: number): string {
  const time = new Date(now).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  return `${time}-${Math.random().toString(36).slice(2, 6).padEnd(4, '0')}`;
}
