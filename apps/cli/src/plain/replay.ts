import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '@kibitz/engine';
import { print } from '../io/output.ts';
import { closingLine, positionLines } from './position.ts';

interface PlainReplayOptions {
  readonly grid: boolean | undefined;
  readonly delay: number | undefined;
}

/** Prints every position of a game, with the step that led to it. */
export async function replayPlain(
  record: Game,
  { grid, delay }: PlainReplayOptions,
): Promise<void> {
  await print('Start', ...positionLines(record.at(0), grid));
  let number = 0;
  for (const { direction, tile } of record.turns()) {
    number++;
    if (delay) await sleep(delay);
    await print(
      `${number}. ${direction}, then a ${tile.value} in cell ${tile.index}`,
      ...positionLines(number === record.moveCount ? record : record.at(number), grid),
    );
  }
  await print(closingLine(record));
}
