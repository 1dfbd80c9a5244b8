import { slideRow } from './row-tables.ts';
import { DOWN, LEFT, RIGHT, words } from './shape.ts';

export function slide4x4(from: number, to: number, direction: number): boolean {
  const target = to >> 2;
  const alongRows = direction === LEFT || direction === RIGHT;
  const rightward = direction === RIGHT || direction === DOWN;
  let source = from >> 2;
  if (!alongRows) {
    transpose(source, target);
    source = target;
  }
  let changes = 0;
  for (let y = 0; y < 4; y++) {
    const row = words[source + y];
    const moved = slideRow(row, rightward);
    words[target + y] = moved;
    changes |= row ^ moved;
  }
  if (!alongRows) transpose(target, target);
  return changes !== 0;
}

/** Swaps the corners of each 2×2 block, then those of the blocks. */
function transpose(source: number, target: number): void {
  const top = ((words[source] >>> 8) ^ words[source + 1]) & 0x00ff00ff;
  const bottom = ((words[source + 2] >>> 8) ^ words[source + 3]) & 0x00ff00ff;
  const a = words[source] ^ (top << 8);
  const b = words[source + 1] ^ top;
  const c = words[source + 2] ^ (bottom << 8);
  const d = words[source + 3] ^ bottom;
  words[target] = (a & 0xffff) | (c << 16);
  words[target + 1] = (b & 0xffff) | (d << 16);
  words[target + 2] = (a >>> 16) | (c & 0xffff0000);
  words[target + 3] = (b >>> 16) | (d & 0xffff0000);
}
