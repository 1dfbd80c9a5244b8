import type { Board } from '@kibitz/engine';
import { lessonText } from '../../catalogue/en/lessons.ts';
import { type Aim, cornerOpen, fullRow, inCorner, makes, pairs, stacks, unforced } from './aims.ts';

/** What is asked, and what the move must do. Just one move does. */
export type Task = readonly [ask: () => string, ...aims: Aim[]];

/** A few moves in a row, with new tiles that the seed settles. */
export interface Scene {
  readonly board: Board;
  readonly seed: number;
  readonly tasks: readonly Task[];
  readonly moral: () => string;
}

export interface Tutorial {
  readonly id: string;
  readonly title: () => string;
  readonly note: () => string;
  readonly scenes: readonly Scene[];
}

function boardOf(rows: string): Board {
  return rows.split(' / ').map((row) => row.split(' ').map((cell) => Number(cell) || 0));
}

export const TUTORIALS: readonly Tutorial[] = [
  {
    id: 'corner',
    title: lessonText.corner,
    note: lessonText.cornerNote,
    scenes: [
      {
        board: boardOf('. . . . / . . 2 . / . 4 8 2 / . 64 16 4'),
        seed: 14,
        tasks: [
          [lessonText.cornerSlide, inCorner],
          [lessonText.cornerFour, inCorner, makes(4)],
          [lessonText.cornerEight, inCorner, makes(8)],
        ],
        moral: lessonText.cornerHabit,
      },
      {
        board: boardOf('. . . . / 2 . . . / 16 16 4 2 / 256 64 32 .'),
        seed: 1,
        tasks: [[lessonText.cornerWhich, inCorner, makes(32)]],
        moral: lessonText.cornerCheck,
      },
    ],
  },
  {
    id: 'chain',
    title: lessonText.chain,
    note: lessonText.chainNote,
    scenes: [
      {
        board: boardOf('. . . . / . . . 2 / 2 4 . 16 / 128 64 32 16'),
        seed: 3,
        tasks: [
          [lessonText.chainFeed, inCorner, makes(32)],
          [lessonText.chainFold, inCorner, makes(64)],
          [lessonText.chainOn, inCorner, makes(128)],
          [lessonText.chainEnd, inCorner, makes(256)],
        ],
        moral: lessonText.chainWhy,
      },
      {
        board: boardOf('. . . . / 2 . . . / 4 8 32 . / 256 128 64 32'),
        seed: 20,
        tasks: [
          [lessonText.chainStack, inCorner, stacks(32)],
          [lessonText.chainDrop, inCorner, makes(64)],
        ],
        moral: lessonText.chainHabit,
      },
    ],
  },
  {
    id: 'full-row',
    title: lessonText.row,
    note: lessonText.rowNote,
    scenes: [
      {
        board: boardOf('. . . . / . . . 8 / 2 4 8 . / 256 64 32 .'),
        seed: 2,
        tasks: [
          [lessonText.rowFill, inCorner, fullRow],
          [lessonText.rowStack, inCorner, stacks(8)],
          [lessonText.rowMerge, inCorner, makes(16)],
        ],
        moral: lessonText.rowWhy,
      },
      {
        board: boardOf('. . . . / 2 . . . / 4 8 2 4 / 256 64 16 16'),
        seed: 1,
        tasks: [
          [lessonText.rowLoose, inCorner, makes(32)],
          [lessonText.rowRefill, inCorner, fullRow],
        ],
        moral: lessonText.rowHabit,
      },
    ],
  },
  {
    id: 'trap',
    title: lessonText.trap,
    note: lessonText.trapNote,
    scenes: [
      {
        board: boardOf('. . . . / 2 . . . / 2 8 4 . / 256 64 32 16'),
        seed: 1,
        tasks: [[lessonText.trapFind, inCorner, unforced]],
        moral: lessonText.trapWhy,
      },
      {
        board: boardOf('. . . . / . . . . / 4 32 2 2 / 256 64 32 16'),
        seed: 1,
        tasks: [[lessonText.trapWhich, inCorner, unforced]],
        moral: lessonText.trapStack,
      },
    ],
  },
  {
    id: 'recovery',
    title: lessonText.back,
    note: lessonText.backNote,
    scenes: [
      {
        board: boardOf('. . . . / . . . . / 2 8 4 2 / 256 64 32 16'),
        seed: 1,
        tasks: [[lessonText.backForced], [lessonText.backReturn, inCorner]],
        moral: lessonText.backHabit,
      },
      {
        board: boardOf('. . . . / 2 . . . / 256 16 8 4 / 4 64 32 .'),
        seed: 1,
        tasks: [
          [lessonText.backSlide, cornerOpen],
          [lessonText.backTake, inCorner],
        ],
        moral: lessonText.backHow,
      },
    ],
  },
  {
    id: 'up',
    title: lessonText.up,
    note: lessonText.upNote,
    scenes: [
      {
        board: boardOf('8 . . . / 16 . . . / 32 . . . / 256 8 4 2'),
        seed: 1,
        tasks: [
          [lessonText.upPair, inCorner, pairs(8)],
          [lessonText.upMerge, inCorner, makes(16)],
          [lessonText.upReturn, inCorner, makes(32)],
        ],
        moral: lessonText.upWhen,
      },
      {
        board: boardOf('2 . . . / 8 . . . / 8 4 . . / 256 64 32 16'),
        seed: 1,
        tasks: [[lessonText.upWhich, inCorner, makes(16)]],
        moral: lessonText.upCheck,
      },
    ],
  },
  {
    id: 'finish',
    title: lessonText.finish,
    note: lessonText.finishNote,
    scenes: [
      {
        board: boardOf('. . . . / . 2 . . / 4 64 64 . / 1024 512 256 128'),
        seed: 1,
        tasks: [
          [lessonText.finishStack, inCorner, stacks(128)],
          [lessonText.finishFeed, inCorner, makes(256)],
          [lessonText.finishCare, inCorner, makes(512)],
          [lessonText.finishOn, inCorner, makes(1024)],
          [lessonText.finishWin, inCorner, makes(2048)],
        ],
        moral: lessonText.finishGo,
      },
    ],
  },
];
