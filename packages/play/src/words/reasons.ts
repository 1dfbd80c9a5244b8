import type { Reason } from '@kibitz/engine';
import { reasonText } from '../catalogue/en/coach.ts';
import { formatOdds } from './numbers.ts';
/** What is wrong with a move, to follow a sentence that names it. */
export function describeReason(reason: Reason): string {
  switch (reason.kind) {
    case 'loses':
      return reasonText.loses();
    case 'risks-loss':
      return reasonText['risks-loss']({ risk: formatOdds(reason.chance) });
    case 'raises-risk':
      return reasonText['raises-risk']({
        before: formatOdds(reason.against),
        after: formatOdds(reason.chance),
      });
    case 'risks-trap':
      return reasonText['risks-trap']({ count: reason.within });
    case 'misplaces':
      if (reason.other) return reasonText.swaps({ tile: reason.tile, other: reason.other });
      // A variant's key in Fluent cannot hold a space.
      return reasonText.misplaces({ tile: reason.tile, place: reason.place.replace(' ', '-') });
    case 'breaks-chain':
      return reasonText['breaks-chain'](reason);
    default:
      return reasonText[reason.kind](reason);
  }
}
