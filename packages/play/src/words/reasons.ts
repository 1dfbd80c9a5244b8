import type { Reason } from '@kibitz/engine';
import { formatOdds } from './numbers.ts';

const any = (tile: number): string => `${String(tile).startsWith('8') ? 'an' : 'a'} ${tile}`;

/** What a move does, to follow "it" or the move's name. */
export function describeReason(reason: Reason): string {
  switch (reason.kind) {
    case 'misses-win':
      return `passes up a sure ${reason.tile}`;
    case 'loses':
      return 'ends the game, whichever tile comes';
    case 'risks-loss':
      return `lets the next tile end the game (${formatOdds(reason.chance)} risk)`;
    case 'raises-risk':
      return `raises the next tile's risk from ${formatOdds(reason.against)} to ${formatOdds(reason.chance)}`;
    case 'risks-trap':
      return `lets the next ${reason.within === 2 ? 'two' : 'three'} tiles end the game`;
    case 'leaves-corner':
      return `pulls the ${reason.tile} out of its corner`;
    case 'misses-corner':
      return `misses the chance to put the ${reason.tile} in a corner`;
    case 'forces-move':
      return `lets the next tile force the ${reason.tile} out of its corner`;
    case 'opens-row':
      return `opens a gap in the row that holds the ${reason.tile}`;
    case 'opens-column':
      return `opens a gap in the column that holds the ${reason.tile}`;
    case 'opens-gap':
      return `leaves a gap by the ${reason.tile}, where a new tile would be in the way`;
    case 'misplaces':
      return `leaves ${any(reason.tile)} in the way, at the ${reason.place}`;
    case 'buries':
      return `buries ${any(reason.tile)} among larger tiles`;
    case 'misses-merge':
      return `misses a merge of two ${reason.tile}s that frees the board`;
    case 'parts-pair':
      return `leaves two ${reason.tile}s apart that could be together`;
    case 'breaks-chain':
      return `leaves the ${reason.other} cut off from the ${reason.tile}`;
  }
}
