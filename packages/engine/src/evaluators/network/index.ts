import type { DataHeader } from '../../data/container.ts';
import { type DataFile, WEIGHTS_NAME } from '../../data/file.ts';
import { search } from '../../search/search.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { networkProfile } from './profile.ts';

/** A row of 64 for each feature, a row of signs, and the bias. */
const WEIGHT_COUNT = (17 * 9 ** 4 + 8 * 9 ** 4 + 256 + 1) * 64 + 1;

export const EARLY_WEIGHTS: DataFile = {
  name: WEIGHTS_NAME,
  packaged: () => new URL('../../../data/weights.bin', import.meta.url),
  purpose: { kind: 'network', shape: '4x4', fourRate: 0.1, stage: 'early' },
  check: checkSize,
};

export const EARLY_NETWORK: EvaluatorEntry = {
  family: 'learned',
  answers: ({ grid }) => grid.rows === 4 && grid.cols === 4,
  needs: () => [EARLY_WEIGHTS],
  analyze: (core, question, [{ region }]) => search(core, question, networkProfile(region)),
};

function checkSize({ length }: DataHeader): void {
  if (length === 2 * WEIGHT_COUNT) return;
  throw new Error(`it has ${length / 2} weights, and this engine's network has ${WEIGHT_COUNT}`);
}
