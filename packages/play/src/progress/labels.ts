import type { Reason } from '@kibitz/engine';
import { flawText, originText } from '../catalogue/en/progress.ts';
import { tags } from '../catalogue/join.ts';
import { originOf } from '../model/own-play.ts';
import type { GameSummary } from '../model/types.ts';
import { describeKind } from '../words/kinds.ts';

export type ReasonKind = Reason['kind'];

export function isKnownReason(reason: string): reason is ReasonKind {
  return Object.hasOwn(flawText, reason);
}

/** `2048 rules · 4×4 · imported`. */
export function labelOf(game: GameSummary): string {
  const origin = originOf(game);
  if (origin === 'own') return describeKind(game);
  return tags(describeKind({ ...game, assisted: false }), originText[origin]());
}
