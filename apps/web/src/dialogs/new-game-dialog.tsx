import { dialogText, type GameChoices, shellText } from '@kibitz/play';
import { type ReactNode, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { SizeSteppers } from '../ui/size-steppers.tsx';
import { RuleChoices } from './rule-choices.tsx';
import { Sheet } from './sheet.tsx';

/** The steppers reach the rest. */
const SQUARES = [3, 4, 5, 6, 8, 12];

export function NewGameDialog(): ReactNode {
  const { controller, view } = useServices();
  const [choices, setChoices] = useState(controller.getState().settings.choices);
  const { size } = choices;
  const choose = (changes: Partial<GameChoices>): void => setChoices({ ...choices, ...changes });

  function start(): void {
    controller.changeSettings({ choices });
    controller.newGame();
    view.showGame();
  }

  return (
    <Sheet
      title={shellText.newGame()}
      footer={
        <>
          <p className="muted grow">{controller.wouldKeep() && dialogText.kept()}</p>
          <Button look="primary" label={dialogText.startGame()} onClick={start} />
        </>
      }
    >
      <div className="stack tight">
        <Choice
          label={dialogText.size()}
          options={SQUARES}
          value={size.rows === size.cols ? size.rows : undefined}
          onChange={(side) => choose({ size: { rows: side, cols: side } })}
        />
        <SizeSteppers size={size} onChange={(size) => choose({ size })} />
      </div>
      <RuleChoices choices={choices} onChange={setChoices} />
    </Sheet>
  );
}
