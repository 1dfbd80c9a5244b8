import { createObservable, type Observable } from '../model/observable.ts';
import type { DrillState } from './types.ts';

interface Stage extends Observable<DrillState> {
  /** Replaces all that is on show. */
  show(state: DrillState): void;
}

export function createStage(first: DrillState): Stage {
  const { getState, subscribe, update } = createObservable({ shown: first });
  return { getState: () => getState().shown, subscribe, show: (shown) => update({ shown }) };
}
