import { LEVELS } from '@kibitz/engine';
import { DELAYS, formatDelay, type Settings } from '@kibitz/play';
import { memo, type ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Stepper } from '../ui/stepper.tsx';

/** Beside the board, or in the menu where the screen is short. */
export const AiSteppers = memo(function AiSteppers({
  settings,
}: {
  readonly settings: Settings;
}): ReactNode {
  const { changeSettings } = useServices().controller;
  return (
    <div className="row ai-controls">
      <Stepper
        label="AI level"
        options={LEVELS}
        value={settings.level}
        onChange={(level) => changeSettings({ level })}
      />
      <Stepper
        label="Speed"
        options={DELAYS}
        value={settings.delay}
        format={formatDelay}
        onChange={(delay) => changeSettings({ delay })}
      />
    </div>
  );
});
