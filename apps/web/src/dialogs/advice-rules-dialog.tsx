import { adviseOn, choicesOf, dialogText, optionsFor, screenText } from '@kibitz/play';
import { type ReactNode, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { RuleChoices } from './rule-choices.tsx';
import { Sheet } from './sheet.tsx';
/** The rules of the game that is advised on. Its chances rest on them. */
export function AdviceRulesDialog(): ReactNode {
  const { controller, view } = useServices();
  const { board, score, settings } = controller.getState().game;
  const [first] = useState(choicesOf(settings));
  const [choices, setChoices] = useState(first);
  function apply(): void {
    if (choices !== first) adviseOn(controller, { board, score, settings: optionsFor(choices) });
    view.showGame();
  }
  return (
    <Sheet
      title={dialogText.adviceRules()}
      footer={
        <div className="actions grow">
          <Button look="primary" label={screenText.apply()} onClick={apply} />
        </div>
      }
    >
      <RuleChoices choices={choices} onChange={setChoices} />
    </Sheet>
  );
}
