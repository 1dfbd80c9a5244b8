import { LEVELS } from '@kibitz/engine';
import { DELAYS, type Fallback, formatDelay, type Settings } from '@kibitz/play';
import { memo, type ReactNode } from 'react';
import { DataStatus } from '../ai/data-status.tsx';
import { useServices } from '../app/services.ts';
import { Stepper } from '../ui/stepper.tsx';

interface Props {
  readonly settings: Settings;
  readonly fallback: Fallback | undefined;
}

export const AiControls = memo(function AiControls({ settings, fallback }: Props): ReactNode {
  return (
    <>
      {(fallback || settings.coach) && <DataStatus meanwhile={fallback?.text} />}
      <AiSteppers settings={settings} />
    </>
  );
});

/** Beside the board, or in the menu where the screen is short. */
export function AiSteppers({ settings }: { readonly settings: Settings }): ReactNode {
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
}
