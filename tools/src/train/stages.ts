import { existsSync, readFileSync } from 'node:fs';
import {
  FORMATIONS,
  largeTilesIn,
  leadsInto,
  parOf,
  readLayout,
  twinOf,
} from '@kibitz/engine/internal';
import { teachingTablePath } from '../solve/teaching-table.ts';
import type { Trainer } from './trainer.ts';

const NEVER = 2 ** 30;

/** By twin: the danger with which a table begins its endgame. */
const TABLE_FLOORS: Readonly<Record<number, number>> = { 512: 0.155, 1024: 0.8 };

/** The danger of a stage that the one before does not count. A table's stages count as one. */
function floorOf(stage: number): number {
  const floor = TABLE_FLOORS[twinOf(stage) ?? 0];
  if (floor === undefined) return 1 - parOf(stage);
  return twinOf(stage - 1) === twinOf(stage) ? 0 : floor;
}

/** Gives the trainer the teaching tables, and what `assembly/train/teacher.ts` wants of each stage. */
export function loadStages(
  trainer: Trainer,
  { buffer }: WebAssembly.Memory,
  fourRate: number,
): void {
  const room = new Uint8Array(buffer, trainer.TABLES.value, trainer.TABLES_BYTES.value);
  const addresses = new Map<string, number>();
  let filled = 0;
  // The network is to steer into the block, which is the safer.
  for (const formation of FORMATIONS.filter(({ name }) => name !== 'snake')) {
    const path = teachingTablePath({ ...formation, fourRate });
    if (!existsSync(path)) {
      throw new Error(
        `${path} is missing: run "npm run solve -- table --formation ${formation.name} --tile ${formation.twin}"`,
      );
    }
    const table = readFileSync(path);
    room.set(table, filled);
    addresses.set(
      `${readLayout(formation.layouts[0]).larger.length + 1} ${formation.twin}`,
      room.byteOffset + filled,
    );
    filled += 64 * Math.ceil(table.length / 64);
  }

  const stages = new DataView(buffer, trainer.STAGES.value);
  for (let stage = 0; stage < trainer.STAGE_COUNT.value; stage++) {
    const [own, next] = [stage, stage + 1].map((each) =>
      addresses.get(twinOf(each) ? `6 ${twinOf(each)}` : `${largeTilesIn(each)} 256`),
    );
    stages.setFloat32(stage * 12, floorOf(stage), true);
    stages.setInt32(stage * 12 + 4, own ?? 0, true);
    stages.setInt32(stage * 12 + 8, next ? Math.min(leadsInto(stage), NEVER) : NEVER, true);
  }
}
