import { join } from 'node:path';
import { type Formation, tableName } from '@kibitz/engine/internal';
import { CHECKPOINTS } from '../data-files.ts';

/** Enough to hold the moves that play passes over, as well as those that it makes. */
export const TEACHING_BOARDS = 24_000_000;

/** Where the solver leaves a large table for the trainer. */
export function teachingTablePath(formation: Formation): string {
  return join(CHECKPOINTS, `v2-teaching-${tableName(formation)}-${formation.fourRate}`);
}
