import type { Observable } from '@kibitz/play';
import { useSyncExternalStore } from 'react';

export function useObservable<State>({ subscribe, getState }: Observable<State>): State {
  return useSyncExternalStore(subscribe, getState);
}
