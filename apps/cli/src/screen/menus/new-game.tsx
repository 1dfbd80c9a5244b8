import type { GameOptions } from '@kibitz/engine';
import { choicesOf, formatSize, type GameChoices, newGameForm, optionsFor } from '@kibitz/play';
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
  const last = choicesOf(controller.getState().game.settings);
  let choices: GameChoices = {
    size: last.size,
    rules: flags.rules ?? last.rules,
    spawner: flags.spawner ?? last.spawner,
    fourRate: flags.fourRate ?? last.fourRate,
  };
  let answer = '';
  let chosen = 0;
  let message: string | undefined;

  function choose(changes: Partial<GameChoices>): void {
    choices = { ...choices, ...changes };
  }

  function rows(): FormRow[] {
    const { size } = choices;
    return [
      {
        label: 'Size',
        value: formatSize(size),
        note: '',
        change(way) {
          const side = cycle(SIDES, size.rows, way);
          answer = '';
          choose({ size: { rows: side, cols: side } });
        },
      },
      ...newGameForm(choices, flags.goal).map(({ label, note, options }): FormRow => {
        const chosen = options.find(({ isChosen }) => isChosen) ?? options[0];
        return {
          label,
          note,
          value: chosen.label,
          change: (way) => choose(cycle(options, chosen, way).choices),
        };
      }),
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
