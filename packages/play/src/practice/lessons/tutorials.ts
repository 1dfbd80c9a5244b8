import type { Board } from '@kibitz/engine';
import { type Aim, cornerOpen, fullRow, inCorner, makes, stacks, unforced } from './aims.ts';

/** What is asked, and what the move must do. Just one move does. */
export type Task = readonly [ask: string, ...aims: Aim[]];

/** A few moves in a row, with new tiles that the seed settles. */
export interface Scene {
  readonly board: Board;
  readonly seed: number;
  readonly tasks: readonly Task[];
  readonly moral: string;
}

export interface Tutorial {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  readonly scenes: readonly Scene[];
}

function boardOf(rows: string): Board {
  return rows.split(' / ').map((row) => row.split(' ').map((cell) => Number(cell) || 0));
}

export const TUTORIALS: readonly Tutorial[] = [
  {
    id: 'corner',
    title: 'The corner',
    note: 'Give the largest tile a home.',
    scenes: [
      {
        board: boardOf('. . . . / . . 2 . / . 4 8 2 / . 64 16 4'),
        seed: 14,
        tasks: [
          [
            'In a corner, the largest tile is never in the way. Slide the 64 to the bottom left.',
            inCorner,
          ],
          [
            'Left and down cannot move it from there. Make a 4, and keep the corner.',
            inCorner,
            makes(4),
          ],
          ['Good. Now make an 8 the same way.', inCorner, makes(8)],
        ],
        moral: 'Make left and down your usual moves, and the large tiles gather in the corner.',
      },
      {
        board: boardOf('. . . . / 2 . . . / 16 16 4 2 / 256 64 32 .'),
        seed: 1,
        tasks: [
          ['Two moves merge the 16s, but only one keeps the corner. Which?', inCorner, makes(32)],
        ],
        moral: 'Right would have slid the 256 out. Before each move, check that the corner holds.',
      },
    ],
  },
  {
    id: 'chain',
    title: 'The chain',
    note: 'Keep large tiles in falling order.',
    scenes: [
      {
        board: boardOf('. . . . / . . . 2 / 2 4 . 16 / 128 64 32 16'),
        seed: 3,
        tasks: [
          [
            '128, 64, 32, 16: this is a chain. Feed its small end, and make a 32.',
            inCorner,
            makes(32),
          ],
          ['Now the chain folds up. Make a 64, and keep the corner.', inCorner, makes(64)],
          ['Go on: make a 128.', inCorner, makes(128)],
          ['And the 256.', inCorner, makes(256)],
        ],
        moral: 'One small merge set off three more, since each tile lay beside the next larger.',
      },
      {
        board: boardOf('. . . . / 2 . . . / 4 8 32 . / 256 128 64 32'),
        seed: 20,
        tasks: [
          [
            'A chain grows at its small end. Put the loose 32 on top of the other.',
            inCorner,
            stacks(32),
          ],
          ['Drop it in, and make a 64.', inCorner, makes(64)],
        ],
        moral: 'Build each new tile beside the smallest of the chain, not on top of the largest.',
      },
    ],
  },
  {
    id: 'full-row',
    title: 'The full row',
    note: 'Lock the bottom row, and gain a third move.',
    scenes: [
      {
        board: boardOf('. . . . / . . . 8 / 2 4 8 . / 256 64 32 .'),
        seed: 2,
        tasks: [
          [
            'While the bottom row has a gap, right would drag the 256 out. Fill the row.',
            inCorner,
            fullRow,
          ],
          [
            'The row is locked, so right is safe too. Put one 8 on top of the other.',
            inCorner,
            stacks(8),
          ],
          ['Make a 16.', inCorner, makes(16)],
        ],
        moral: 'With the bottom row locked, you have three safe moves instead of two.',
      },
      {
        board: boardOf('. . . . / 2 . . . / 4 8 2 4 / 256 64 16 16'),
        seed: 1,
        tasks: [
          [
            'This row is full but not locked: its 16s can merge. Make the 32 safely.',
            inCorner,
            makes(32),
          ],
          ['The merge has opened a gap. Fill it at once.', inCorner, fullRow],
        ],
        moral: 'After each merge in the bottom row, fill the row again before you move right.',
      },
    ],
  },
  {
    id: 'trap',
    title: 'The trap',
    note: 'See a forced move coming.',
    scenes: [
      {
        board: boardOf('. . . . / 2 . . . / 2 8 4 . / 256 64 32 16'),
        seed: 1,
        tasks: [
          [
            'Two full rows with nothing to merge leave only up. Find the move that no new tile can turn into that.',
            inCorner,
            unforced,
          ],
        ],
        moral: 'Down would have left three tiles and one gap. The merge can wait.',
      },
      {
        board: boardOf('. . . . / . . . . / 4 32 2 2 / 256 64 32 16'),
        seed: 1,
        tasks: [
          [
            'Left and right both merge the 2s, and leave one gap. Which is safe from the trap?',
            inCorner,
            unforced,
          ],
        ],
        moral: 'Right stacks the 32s, so you can play down whatever lands.',
      },
    ],
  },
  {
    id: 'recovery',
    title: 'The way back',
    note: 'Recover from a forced move.',
    scenes: [
      {
        board: boardOf('. . . . / . . . . / 2 8 4 2 / 256 64 32 16'),
        seed: 1,
        tasks: [
          ['Sooner or later it happens: only one move is left. Make it.'],
          ['No tile landed under the 256. Put it back before one does.', inCorner],
        ],
        moral: 'After a forced move, go straight back. Most times the corner is still free.',
      },
      {
        board: boardOf('. . . . / 2 . . . / 256 16 8 4 / 4 64 32 .'),
        seed: 1,
        tasks: [
          [
            'This time a 4 took the corner. The 256’s row is locked, so slide the 4 from under it.',
            cornerOpen,
          ],
          ['The corner is free. Take it.', inCorner],
        ],
        moral: 'Lock the row of the largest tile, slide the row below, and drop it back in.',
      },
    ],
  },
  {
    id: 'finish',
    title: 'The 2048',
    note: 'Put it all together, and win.',
    scenes: [
      {
        board: boardOf('. . . . / . 2 . . / 4 64 64 . / 1024 512 256 128'),
        seed: 1,
        tasks: [
          [
            'The row is locked and the chain is ready. Make a 128 on top of the other.',
            inCorner,
            stacks(128),
          ],
          ['Feed the chain: make a 256.', inCorner, makes(256)],
          ['The row is no longer locked, so take care. Make a 512.', inCorner, makes(512)],
          ['Make a 1024.', inCorner, makes(1024)],
          ['Now make 2048, in its corner.', inCorner, makes(2048)],
        ],
        moral: 'That is 2048. Corner, chain, full row: now try it in a game of your own.',
      },
    ],
  },
];
