import type { Reason } from '@kibitz/engine';
import { type Origin, originOf } from '../model/own-play.ts';
import type { GameSummary } from '../model/types.ts';
import { describeKind } from '../words/kinds.ts';

export type ReasonKind = Reason['kind'];

/** Each kind of reason as a habit, with no tile named. */
export const REASON_NAMES: Readonly<Record<ReasonKind, string>> = {
  'misses-win': 'Passing up the win',
  loses: 'Ending the game needlessly',
  'risks-loss': 'Risking a loss to the next tile',
  'raises-risk': 'Taking the greater of two risks',
  'risks-trap': 'Risking a loss a few tiles on',
  'leaves-corner': 'Leaving the corner',
  'misses-corner': 'Not taking the corner',
  'forces-move': 'Risking a forced move',
  'opens-row': 'Opening the main row',
  'opens-column': 'Opening the main column',
  'opens-gap': 'Leaving a gap among large tiles',
  misplaces: 'Leaving a tile in the way',
  buries: 'Burying a small tile',
  'misses-merge': 'Missing a merge',
  'parts-pair': 'Leaving a pair apart',
  'breaks-chain': 'Breaking the chain',
};

export const APART: Readonly<Record<Exclude<Origin, 'own'>, { tag: string; why: string }>> = {
  ai: { tag: 'with the AI', why: 'the AI made or advised some moves' },
  retry: { tag: 'retries', why: 'these go on from the middle of other games' },
  imported: { tag: 'imported', why: 'these were played elsewhere' },
  unknown: { tag: 'assisted, older', why: 'nothing says whether the AI moved in these' },
};

export function isKnownReason(reason: string): reason is ReasonKind {
  return Object.hasOwn(REASON_NAMES, reason);
}

/** `2048 · 4×4 · imported`. */
export function labelOf(game: GameSummary): string {
  const origin = originOf(game);
  if (origin === 'own') return describeKind(game);
  return `${describeKind({ ...game, assisted: false })} · ${APART[origin].tag}`;
}
