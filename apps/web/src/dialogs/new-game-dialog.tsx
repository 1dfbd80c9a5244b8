import { RULE_SET_NAMES, RULE_SETS, SPAWNERS } from '@kibitz/engine';
import {
  describeGoal,
  FOUR_RATES,
  formatChance,
  type GameChoices,
  SPAWNER_NOTES,
} from '@kibitz/play';
import { type ReactNode, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { SizeSteppers } from '../ui/size-steppers.tsx';
import { Sheet } from './sheet.tsx';

const SQUARES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export function NewGameDialog(): ReactNode {
  const { controller, view } = useServices();
  const [choices, setChoices] = useState(controller.getState().settings.choices);
  const { rules, size, spawner, fourRate } = choices;
  const choose = (changes: Partial<GameChoices>): void => setChoices({ ...choices, ...changes });

  function start(): void {
    controller.changeSettings({ choices });
    controller.newGame();
    view.showGame();
  }

  return (
    <Sheet
      title="New game"
      footer={
        <>
          <p className="muted grow">
            {controller.wouldKeep() && 'Your present game is kept under Past games.'}
          </p>
          <Button look="primary" label="Start game" onClick={start} />
        </>
      }
    >
      <Choice
        label="Rules"
        note={describeGoal(choices)}
        options={RULE_SET_NAMES}
        value={rules}
        onChange={(rules) => choose({ rules, fourRate: null })}
      />
      <div className="stack tight">
        <Choice
          label="Size"
          options={SQUARES}
          value={size.rows === size.cols ? size.rows : undefined}
          onChange={(side) => choose({ size: { rows: side, cols: side } })}
        />
        <SizeSteppers size={size} onChange={(size) => choose({ size })} />
      </div>
      <Choice
        label="Spawner"
        note={SPAWNER_NOTES[spawner]}
        options={SPAWNERS}
        value={spawner}
        onChange={(spawner) => choose({ spawner })}
      />
      <Choice
        label="Share of 4s"
        options={FOUR_RATES}
        value={fourRate ?? RULE_SETS[rules].fourRate}
        format={formatChance}
        onChange={(fourRate) => choose({ fourRate })}
      />
    </Sheet>
  );
}
