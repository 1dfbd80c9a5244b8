import { type Controller, onNewDay } from '@kibitz/play';
import { useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';

/**
 * What `read` finds in the store, or undefined until it has. It reads again on a new day, on a
 * return from another tab, and when `cause` changes.
 */
export function useReading<Found>(
  read: (controller: Controller) => Promise<Found>,
  cause?: unknown,
): Found | undefined {
  const { controller } = useServices();
  const [found, setFound] = useState<Found>();
  useEffect(() => {
    let isCurrent = true;
    const refresh = (): void => void read(controller).then((read) => isCurrent && setFound(read));
    refresh();
    addEventListener('visibilitychange', refresh);
    const stop = onNewDay(controller.saving.clock, refresh);
    return () => {
      isCurrent = false;
      removeEventListener('visibilitychange', refresh);
      stop();
    };
  }, [controller, read, cause]);
  return found;
}
