import { defaultGoal, RULE_SETS, type Spawner } from '@kibitz/engine';
import { usualRules } from '../model/scores.ts';
import type { GameChoices, GameKind, GameNotes } from '../model/types.ts';
import { formatChance, formatSize } from './numbers.ts';

export const SPAWNER_NOTES: Readonly<Record<Spawner, string>> = {
  random: 'new tiles land anywhere',
  hard: 'one tile in four lands where it hurts most',
  evil: 'every tile lands where it hurts most',
};

/** Whatever sets a kind of game apart from its rule set's usual one: `evil`, `25% 4s`, `goal 32`. */
export function unusualRules(kind: Omit<GameKind, 'assisted'>): string[] {
  const { spawner, fourRate, goal } = kind;
  const usual = usualRules(kind);
  return [
    spawner !== 'random' && spawner,
    fourRate !== usual.fourRate && `${formatChance(fourRate)} 4s`,
    goal !== usual.goal && (goal ? `goal ${goal}` : 'no goal'),
  ].filter((part) => part !== false);
}

/** What sets one best score apart from another: `2048 · 5×5 · evil · assisted`. */
export function describeKind(kind: GameKind): string {
  const help = kind.assisted ? ['assisted'] : [];
  return [kind.rules, formatSize(kind.size), ...unusualRules(kind), ...help].join(' · ');
}

/** Where a game came from, if that is worth a word. */
export function describeSource({ imported, daily }: GameNotes): string | undefined {
  return imported ? 'imported' : daily && `daily ${daily.date}`;
}

export function describeGoal({ rules, size }: Pick<GameChoices, 'rules' | 'size'>): string {
  const goal = defaultGoal(rules, size);
  if (goal === null) return 'Play until nothing moves.';
  return RULE_SETS[rules].endsAtGoal ? `Reach ${goal} to win.` : `Reach ${goal}, then play on.`;
}
