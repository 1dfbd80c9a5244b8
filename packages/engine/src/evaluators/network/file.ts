import type { Size } from '../../board/types.ts';
import type { DataPurpose } from '../../data/container.ts';
import type { DataFile } from '../../data/file.ts';
import { weightCount } from './design.ts';

export interface NetworkPurpose extends Size, Pick<DataPurpose, 'fourRate' | 'stage'> {}

export function networkPurpose({ rows, cols, fourRate, stage }: NetworkPurpose): DataPurpose {
  return { kind: 'network', shape: `${rows}x${cols}`, fourRate, stage };
}

export function networkFile(
  name: string,
  purpose: NetworkPurpose,
  count = weightCount(purpose),
): DataFile {
  return {
    name,
    purpose: networkPurpose(purpose),
    check({ length }) {
      if (length === 2 * count) return;
      throw new Error(`it has ${length / 2} weights, and this engine's network has ${count}`);
    },
  };
}
