/** An external store, as React's `useSyncExternalStore` takes it. Both functions work unbound. */
export interface Observable<State> {
  readonly getState: () => State;
  readonly subscribe: (listener: () => void) => () => void;
}

export interface Mutable<State> extends Observable<State> {
  readonly update: (changes: Partial<State>) => void;
}

export function createObservable<State extends object>(initial: State): Mutable<State> {
  let state = initial;
  const listeners = new Set<() => void>();
  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    update(changes) {
      state = { ...state, ...changes };
      for (const listener of listeners) listener();
    },
  };
}
