// How the late and endgame networks see the large tiles. A code is a tile's exponent less 6, so 128 is 1.

const HIGHEST_CODE = 8;
const CODE_OF_1024 = 4;
const CODE_OF_2048 = 5;
/** With more tiles from 2048 up, one of them wants the twin, and must be told from the rest. */
const MOST_ALIKE = 5;
/** Each of the three features that see a whole layout has 2 to the power of this many rows. */
const LAYOUT_BITS = 13;

/** A layout shows the tiles from 2048 up alike, since the same play serves whichever they are. */
export function layoutOf(code: number): number {
  return Math.min(code, CODE_OF_2048);
}

/** What a tile weighs in choosing how to turn the board. A 128 comes and goes, so it weighs 0. */
export function layoutMass(code: number): number {
  return Math.max(layoutOf(code) - 1, 0);
}

export function layoutRow(codeAt: (lane: number) => number): number {
  let hash = 0;
  for (let lane = 0; lane < 16; lane += 4) {
    const row =
      codeAt(lane) | (codeAt(lane + 1) << 8) | (codeAt(lane + 2) << 16) | (codeAt(lane + 3) << 24);
    hash = Math.imul(((hash << 13) | (hash >>> 19)) ^ row, 0x2c1b3c6d);
  }
  return Math.imul(hash ^ (hash >>> 15), 0x297a2d39) >>> (32 - LAYOUT_BITS);
}

/**
 * A tile from 1024 up that the next merges cannot reach, since a smaller one is missing, takes the
 * highest code that its rank allows. Stages that differ only in those then look alike. The endgame
 * network sees only the layout until two of these tiles can merge, so all stretches teach it at once.
 */
export function rankTiles(view: Uint8Array, isEndgame: boolean): Uint8Array {
  const doubled = Math.max(...view.map((code, cell) => (view.indexOf(code) < cell ? code : 0)));
  const hasPair = isEndgame && doubled >= CODE_OF_1024;
  if (isEndgame && !hasPair && view.filter((code) => code >= CODE_OF_2048).length <= MOST_ALIKE) {
    return view.map(layoutOf);
  }
  // A pair of these tiles is about to make the next, whatever is missing below it.
  let gap = hasPair ? doubled + 2 : CODE_OF_1024;
  while (view.includes(gap)) gap++;
  const beyond = [...new Set(view)].filter((code) => code > gap).sort((a, b) => a - b);
  const lowest = Math.max(HIGHEST_CODE + 1 - beyond.length, gap + 1);
  return view.map((code) => (code < gap ? code : lowest + beyond.indexOf(code)));
}
