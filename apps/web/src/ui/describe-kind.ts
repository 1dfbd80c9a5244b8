import { type BestScore, formatSize } from '@kibitz/play';

/** What sets one list of best scores apart from another: `2048 · 5×5 · evil · assisted`. */
export function describeKind({ rules, size, spawner, assisted }: Omit<BestScore, 'score'>): string {
  return [rules, formatSize(size), spawner !== 'random' && spawner, assisted && 'assisted']
    .filter(Boolean)
    .join(' · ');
}
