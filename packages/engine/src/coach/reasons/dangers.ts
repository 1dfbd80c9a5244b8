// Defects that lie in what the next tiles can do. To mend one is to rule those tiles out.
import { countEmpty, faceValue } from '../../board/grid.ts';
import type { Landing } from '../../board/landings.ts';
import { canBeForcedOut, chanceToEnd, forcesOut } from '../foresight.ts';
import { cellsOf, homeOf, isCornered, LARGE, largestOf, neighboursOf } from '../shape.ts';
import type { Reason } from '../types.ts';
import type { Finder } from './defect.ts';

function reasonFor(within: number, chance: number, against: number): Reason | undefined {
  if (within > 1) return against === 0 ? { kind: 'risks-trap', within } : undefined;
  if (chance === 1) return { kind: 'loses' };
  return against === 0 ? { kind: 'risks-loss', chance } : { kind: 'raises-risk', chance, against };
}

export function canEndWithin(tiles: number): Finder {
  return ({ position, played, better }) => {
    const chance = chanceToEnd(position, played, tiles);
    const against = chance > 0 ? chanceToEnd(position, better, tiles) : 0;
    const reason = chance > against && reasonFor(tiles, chance, against);
    if (!reason) return [];
    return [
      {
        reason,
        // It is about the tiles to come, and no tile that is on the board.
        cells: [],
        mended: (appraise) =>
          chance === 1 ? appraise(better) : (appraise(played) * (1 - against)) / (1 - chance),
      },
    ];
  };
}

export const forcesMove: Finder = ({ position, played, better }) => {
  const [largest, home] = [largestOf(played), homeOf(played)];
  if (largest < LARGE || home === undefined || !isCornered(better)) return [];
  if (!canBeForcedOut(position, played) || canBeForcedOut(position, better)) return [];
  const isHarmless = (landing: Landing): boolean => !forcesOut(position, played, landing);
  return [
    {
      reason: { kind: 'forces-move', tile: faceValue(largest) },
      cells: [home],
      mended: (appraise) => appraise(played, isHarmless) || appraise(better),
    },
  ];
};

export const opensGap: Finder = ({ played, better }) => {
  if (countEmpty(played) < 2) return [];
  return cellsOf(played, 0).flatMap((gap) => {
    const [beside] = neighboursOf(played, gap).sort((a, b) => played.cells[b] - played.cells[a]);
    if (better.cells[gap] === 0 || played.cells[beside] < LARGE) return [];
    return {
      reason: { kind: 'opens-gap', tile: faceValue(played.cells[beside]) },
      cells: [gap, beside],
      mended: (appraise) => appraise(played, ({ cell }) => cell !== gap),
    };
  });
};
