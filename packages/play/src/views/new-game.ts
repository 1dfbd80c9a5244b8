import {
  defaultGoal,
  type GameSettings,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSetName,
  SPAWNERS,
} from '@kibitz/engine';
import { spawnerText } from '../catalogue/en/common.ts';
import { formText } from '../catalogue/en/new-game.ts';
import { FOUR_RATES } from '../model/settings.ts';
import type { GameChoices } from '../model/types.ts';
import { formatChance } from '../words/numbers.ts';
/** One choice of the form for a new game. */
export interface FormField {
  readonly label: string;
  /** What the present choice means. */
  readonly note: string;
  readonly options: readonly {
    readonly label: string;
    readonly isChosen: boolean;
    readonly choices: GameChoices;
  }[];
}

function describeGoal(rules: RuleSetName, tile: number | null): string {
  if (tile === null) return formText.noGoal();
  return RULE_SETS[rules].endsAtGoal ? formText.endsAtGoal({ tile }) : formText.goesOn({ tile });
}

/** The choices beside the size, which each app asks for in its own way. */
export function newGameForm(
  choices: GameChoices,
  goal: number | null = defaultGoal(choices.rules, choices.size),
): FormField[] {
  const { rules, spawner } = choices;
  const fourRate = choices.fourRate ?? RULE_SETS[rules].fourRate;
  const fourRates = [...new Set([...FOUR_RATES, fourRate])].sort((one, other) => one - other);
  return [
    {
      label: formText.rules(),
      note: describeGoal(rules, goal),
      options: RULE_SET_NAMES.map((each) => ({
        label: each === 'endless' ? formText.endless() : each,
        isChosen: each === rules,
        choices: { ...choices, rules: each, fourRate: null },
      })),
    },
    {
      label: formText.spawner(),
      note: { random: formText.random, hard: formText.hard, evil: formText.evil }[spawner](),
      options: SPAWNERS.map((each) => ({
        label: spawnerText[each](),
        isChosen: each === spawner,
        choices: { ...choices, spawner: each },
      })),
    },
    {
      label: formText.fours(),
      note: formText.twos(),
      options: fourRates.map((each) => ({
        label: formatChance(each),
        isChosen: each === fourRate,
        choices: { ...choices, fourRate: each },
      })),
    },
  ];
}

/** The choices that give games like this one. */
export function choicesOf({ rules, size, spawner, fourRate }: GameSettings): GameChoices {
  return {
    rules,
    size,
    spawner,
    fourRate: fourRate === RULE_SETS[rules].fourRate ? null : fourRate,
  };
}
