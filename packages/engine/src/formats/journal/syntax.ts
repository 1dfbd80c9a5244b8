export const SIGNATURE = 'kibitz';
/** A game alone. It is what `writeGame` gives, so that every release opens an exported game. */
export const PLAIN_VERSION = 1;
/** Adds notes, and the entry that starts over. */
export const NOTED_VERSION = 2;
/** Begins a line of JSON about the game. Its checksum is its own, so it may stand anywhere. */
export const NOTE = '#';

/** By direction. A move is its letter and its new tile's cell; a capital means a 4. */
export const MOVE_LETTERS = 'uUrRdDlL';

export const MARK = {
  /** `p5=16` puts a 16 in cell 5. */
  place: 'p',
  /** `<3` and `>3` go so many steps back and forward. */
  back: '<',
  forward: '>',
  assisted: '!',
  playedOn: '+',
  /** Drops every step and both marks. */
  startOver: '~',
  /** Ends the part that was written whole. Only lines after it can be torn. */
  complete: '.',
} as const;
