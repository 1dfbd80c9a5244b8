import { LEVELS, type Level } from '@kibitz/engine';
import { formatDelay, isCoached } from '@kibitz/play';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { Card } from '../parts/card.tsx';
import { cycle, faster, slower } from '../parts/choices.ts';
import { Form, type FormRow, steerForm } from '../parts/form.tsx';
import { Frame, type KeyHint } from '../parts/frame.tsx';

const LEVEL_NOTES: Readonly<Record<Level, string>> = {
  fast: 'a glance at the board',
  normal: 'a few moves ahead, with no wait',
  strong: 'deeper, in a blink',
  max: 'up to a second on a hard board',
};

const KEYS: readonly KeyHint[] = [
  ['↑↓', 'choose'],
  ['←→', 'change'],
  ['Esc', 'back'],
];

export function optionsPage({ screen, controller }: App): Page {
  const { changeSettings } = controller;
  let chosen = 0;

  function rows(): FormRow[] {
    const { level, delay, undo } = controller.getState().settings;
    const coach = isCoached(controller.getState());
    return [
      {
        label: 'AI level',
        value: level,
        note: LEVEL_NOTES[level],
        change: (way) => changeSettings({ level: cycle(LEVELS, level, way) }),
      },
      {
        label: 'Autoplay',
        value: formatDelay(delay),
        note: '',
        change: (way) => changeSettings({ delay: way > 0 ? faster(delay) : slower(delay) }),
      },
      {
        label: 'Undo',
        value: undo ? 'on' : 'off',
        note: undo ? 'using it counts as help' : 'every move is final',
        change: () => changeSettings({ undo: !undo }),
      },
      {
        label: 'Coach',
        value: coach ? 'on' : 'off',
        note: 'warns you before a mistake is played',
        change: () => changeSettings({ coach: !coach }),
      },
    ];
  }

  return {
    press(key) {
      if (key === 'x') screen.quit();
      else if (['escape', 'enter', 'o'].includes(key)) screen.back();
      else chosen = steerForm(rows(), chosen, key === 'space' ? 'right' : key) ?? chosen;
    },
    view: (area) => (
      <Frame area={area} keys={KEYS}>
        <Card area={area} title="Options">
          <Form rows={rows()} chosen={chosen} />
        </Card>
      </Frame>
    ),
  };
}
