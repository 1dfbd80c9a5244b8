import { type Clock, dayOf, MINUTE } from '../model/clock.ts';

/**
 * Runs `task` whenever the date changes, until the function that it returns is called. It looks on
 * each minute, since one timer for midnight would miss a sleep, or a change of clock or zone.
 */
export function onNewDay(clock: Clock, task: () => void): () => void {
  let day = dayOf(clock.now());
  let cancel: () => void;
  function look(): void {
    const [now, before] = [clock.now(), day];
    day = dayOf(now);
    cancel = clock.after(MINUTE - (now % MINUTE), look);
    if (day !== before) task();
  }
  look();
  return () => cancel();
}
