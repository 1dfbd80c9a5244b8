import { kindText, spawnerText } from '../catalogue/en/common.ts';
import { tags } from '../catalogue/join.ts';
import { usualRules } from '../model/scores.ts';
import type { GameKind, GameNotes } from '../model/types.ts';
import { formatChance, formatSize } from './numbers.ts';
/** Whatever sets a kind of game apart from its rule set's usual one: `evil`, `25% 4s`, `goal 32`. */
export function unusualRules(kind: Omit<GameKind, 'assisted'>): string[] {
  const { spawner, fourRate, goal } = kind;
  const usual = usualRules(kind);
  return [
    spawner !== 'random' && spawnerText[spawner](),
    fourRate !== usual.fourRate && kindText.fours({ share: formatChance(fourRate) }),
    goal !== usual.goal && (goal ? kindText.goal({ tile: goal }) : kindText.noGoal()),
  ].filter((part) => part !== false);
}

/** What sets one best score apart from another: `2048 rules · 5×5 · evil · with help`. */
export function describeKind(kind: GameKind): string {
  return tags(
    kindText.rules({ rules: kind.rules }),
    formatSize(kind.size),
    ...unusualRules(kind),
    kind.assisted && kindText.assisted(),
  );
}

/** Where a game came from, if that is worth a word. */
export function describeSource({ imported, daily }: GameNotes): string | undefined {
  return imported ? kindText.imported() : daily && kindText.daily({ date: daily.date });
}
