export const SIGNATURE = 'kibitz';
export const VERSION = 1;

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
  /** Ends the part that was written whole. Only lines after it can be torn. */
  complete: '.',
} as const;
