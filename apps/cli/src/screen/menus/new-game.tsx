import {
  defaultGoal,
  type GameOptions,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSetName,
  SPAWNERS,
} from '@kibitz/engine';
import {
  FOUR_RATES,
  formatChance,
  formatSize,
  type GameChoices,
  optionsFor,
  SPAWNER_NOTES,
} from '@kibitz/play';
import { Text } from 'ink';
import { readSide, refuseSide, SIDES, SIZE_QUESTION } from '../../text/size-question.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { Card } from '../parts/card.tsx';
import { cycle } from '../parts/choices.ts';
import { Blank } from '../parts/field.tsx';
import { Form, type FormRow, steerForm } from '../parts/form.tsx';
import { Frame, type KeyHint, problem } from '../parts/frame.tsx';
import { pasteInto, promptText, typeInto } from '../parts/prompt.ts';
import type { Key } from '../terminal/keys.ts';
import { offerPaste } from './pasted.tsx';

const RULE_NOTES: Readonly<Record<RuleSetName, string>> = {
  '1024': 'reach the goal to win',
  '2048': 'reach the goal, then play on if you like',
  endless: 'no goal: play until no move is left',
};

const KEYS: readonly KeyHint[] = [
  ['Enter', 'start'],
  ['↑↓', 'choose'],
  ['←→', 'change'],
  ['Esc', 'back'],
  ['x', 'leave'],
];

/** The size question, above the other choices. All start as `flags` or the current game have them. */
export function newGamePage(app: App, flags: GameOptions = {}): Page {
  const { screen, controller } = app;
  const last = controller.getState().game.settings;
  const lastRate = last.fourRate === RULE_SETS[last.rules].fourRate ? null : last.fourRate;
  let choices: GameChoices = {
    size: last.size,
    rules: flags.rules ?? last.rules,
    spawner: flags.spawner ?? last.spawner,
    fourRate: flags.fourRate ?? lastRate,
  };
  let answer = '';
  let chosen = 0;
  let message: string | undefined;

  function choose(changes: Partial<GameChoices>): void {
    choices = { ...choices, ...changes };
  }

  function rows(): FormRow[] {
    const { size, rules, spawner, fourRate } = choices;
    const goal = flags.goal === undefined ? defaultGoal(rules, size) : flags.goal;
    return [
      {
        label: 'Size',
        value: formatSize(size),
        note: goal ? `the goal is ${goal}` : '',
        change(way) {
          const side = cycle(SIDES, size.rows, way);
          answer = '';
          choose({ size: { rows: side, cols: side } });
        },
      },
      {
        label: 'Rules',
        value: rules,
        note: RULE_NOTES[rules],
        change: (way) => choose({ rules: cycle(RULE_SET_NAMES, rules, way) }),
      },
      {
        label: 'Spawner',
        value: spawner,
        note: SPAWNER_NOTES[spawner],
        change: (way) => choose({ spawner: cycle(SPAWNERS, spawner, way) }),
      },
      {
        label: 'New 4s',
        value: formatChance(fourRate ?? RULE_SETS[rules].fourRate),
        note: fourRate === null ? 'as these rules have it' : 'the other new tiles are 2s',
        change: (way) => choose({ fourRate: cycle([null, ...FOUR_RATES], fourRate, way) }),
      },
    ];
  }

  function start(): void {
    if (answer && !readSide(answer)) {
      message = refuseSide(answer);
      answer = '';
      return;
    }
    controller.newGame({ ...optionsFor(choices), goal: flags.goal, seed: flags.seed });
    screen.back();
  }

  function edit(key: Key): void {
    // Once an answer is begun, a letter is part of it: the x of "5x5" must not leave the game.
    const steered = answer && key.length === 1 ? undefined : steerForm(rows(), chosen, key);
    if (steered !== undefined) {
      chosen = steered;
      return;
    }
    setAnswer(typeInto(answer, key));
  }

  function setAnswer(line: string): void {
    answer = line;
    const side = readSide(answer);
    if (side) choose({ size: { rows: side, cols: side } });
  }

  return {
    press(key) {
      message = undefined;
      if (key === 'enter') start();
      else if (key === 'escape') screen.back();
      else if (key === 'x' && !answer) screen.quit();
      else edit(key);
    },
    paste(text) {
      const typed = pasteInto(answer, text);
      message = typed === undefined ? offerPaste(app, text, screen.back) : undefined;
      if (typed !== undefined) setAnswer(typed);
    },
    view: (area) => (
      <Frame
        area={area}
        keys={KEYS}
        status={problem(message ?? controller.getState().notices[0]?.text)}
      >
        <Card area={area} title="Kibitz: a new game">
          <Text>Slide the tiles with the arrows or W A S D. Two equal tiles that meet</Text>
          <Text>merge into their sum. Any game that you have begun is kept.</Text>
          <Blank />
          <Text bold>{promptText(SIZE_QUESTION, answer)}</Text>
          <Blank />
          <Form rows={rows()} chosen={chosen} />
        </Card>
      </Frame>
    ),
  };
}
