import { createPractice, type Practice, systemClock } from '@kibitz/play';
import type { App } from '../app.ts';
import { problem, type Status } from '../parts/frame.tsx';

/** What the practice pages share. A warning shows on whichever is on top, until a key after that. */
export interface Sitting {
  readonly app: App;
  readonly practice: Practice;
  readonly warn: (text: string) => void;
  readonly status: () => Status | undefined;
  readonly dismiss: () => void;
}

export function openSitting(app: App): Sitting {
  let warning: string | undefined;
  let drawn: string | undefined;
  function warn(text: string): void {
    warning = text;
    app.screen.redraw();
  }
  return {
    app,
    practice: createPractice({ ...app, clock: systemClock, warn }),
    warn,
    status() {
      drawn = warning;
      return problem(warning);
    },
    dismiss() {
      if (warning === drawn) warning = undefined;
    },
  };
}
