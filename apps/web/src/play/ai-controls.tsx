import { LEVELS } from '@kibitz/engine';
import { adviceText, DELAYS, formatDelay, levelText, type Settings } from '@kibitz/play';
import { memo, type ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Stepper } from '../ui/stepper.tsx';

/** In the menu, and beside the board while the AI plays. */
export const AiSteppers = memo(function AiSteppers({
  settings,
}: {
  readonly settings: Settings;
}): ReactNode {
  const { changeSettings } = useServices().controller;
  return (
    <div className="row ai-controls">
      <Stepper
        label={adviceText.level()}
        options={LEVELS}
        value={settings.level}
        format={(level) => levelText[level]()}
        onChange={(level) => changeSettings({ level })}
      />
      <Stepper
        label={adviceText.speed()}
        options={DELAYS}
        value={settings.delay}
        format={formatDelay}
        onChange={(delay) => changeSettings({ delay })}
      />
    </div>
  );
});
