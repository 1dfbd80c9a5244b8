export const SET_ASIDE_FOLDER = 'set-aside';

export type Awaitable<T> = T | Promise<T>;

export interface StoredText {
  readonly text: string;
  /** Any positive number that changes with every append, such as the length. */
  readonly stamp: number;
}

/** What a store knows of a text without reading it. */
export interface Listing {
  readonly stamp: number;
  /** When it last changed, where other programs can change it. An edit may keep the stamp. */
  readonly modifiedAt?: number | undefined;
}

/**
 * Named texts, such as `settings.json` and `games/ID.kibitz`, shared by every open tab or
 * terminal. A store knows nothing of what they hold. Where it is full or denied, it throws an
 * error whose message a player can read.
 */
export interface Store {
  read(name: string): Awaitable<StoredText | undefined>;
  /** Replaces a text, all or nothing. */
  write(name: string, text: string): Awaitable<void>;
  /**
   * As `write`, but only if the text is still `before`, or for undefined still missing. A power cut
   * leaves one of the two texts.
   */
  replace(name: string, before: string | undefined, text: string): Awaitable<boolean>;
  /**
   * Adds to a text, at a cost that does not depend on its length, and returns its new stamp.
   * Stamp 0 creates it. If `stamp` is not the text's own, another writer got there first: the
   * store then changes nothing and returns undefined. The check and the write are one step,
   * and a write that fails leaves the text as it was.
   */
  append(name: string, text: string, stamp: number): Awaitable<number | undefined>;
  /** The full names of all texts, or of a folder's: `list('games')` gives `games/ID.kibitz`, … */
  list(folder?: string): Awaitable<readonly string[]>;
  /** The listing of each of a folder's texts, by name, for far less than reading them. */
  stamps(folder: string): Awaitable<ReadonlyMap<string, Listing>>;
  /** Does nothing where there is no such text. */
  remove(name: string): Awaitable<void>;
  /** Copies a text to where nothing will overwrite it, and says where that is. */
  setAside(name: string): Awaitable<string>;
}
