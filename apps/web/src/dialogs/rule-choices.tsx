import { type GameChoices, newGameForm } from '@kibitz/play';
import type { ReactNode } from 'react';
import { Choice } from '../ui/choice.tsx';

interface Props {
  readonly choices: GameChoices;
  readonly onChange: (choices: GameChoices) => void;
}

/** The choices for a game, beside its size. */
export function RuleChoices({ choices, onChange }: Props): ReactNode {
  return newGameForm(choices).map(({ label, note, options }) => (
    <Choice
      key={label}
      label={label}
      note={note}
      options={options}
      value={options.find(({ isChosen }) => isChosen)}
      format={(option) => option.label}
      onChange={(option) => onChange(option.choices)}
    />
  ));
}
