import { defaultGoal, RULE_SET_NAMES, RULE_SETS, SPAWNERS, type Spawner } from '@kibitz/engine';
import { FOUR_RATES, formatChance, type GameChoices } from '@kibitz/play';
import { type ReactNode, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { SizeSteppers } from '../ui/size-steppers.tsx';
import { Sheet } from './sheet.tsx';

const SQUARES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const SPAWNER_NOTES: Readonly<Record<Spawner, string>> = {
  random: 'They land anywhere.',
  hard: 'One in four lands where it hurts.',
  evil: 'Each lands where it hurts most.',
};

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
    <Sheet title="New game">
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
        label="New tiles"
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
      <div className="row">
        <p className="muted grow">Your present game is kept under Past games.</p>
        <Button look="primary" label="Start game" onClick={start} />
      </div>
    </Sheet>
  );
}

function describeGoal({ rules, size }: GameChoices): string {
  const goal = defaultGoal(rules, size);
  if (goal === null) return 'Play until nothing moves.';
  return RULE_SETS[rules].endsAtGoal ? `The game ends at ${goal}.` : `Reach ${goal}, then play on.`;
}
