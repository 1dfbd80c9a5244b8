import { type Daily, readDaily } from '@kibitz/play';
import { useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';

/** Undefined while it is read. A tab that was left open overnight has a new deal. */
export function useDaily(): Daily | undefined {
  const { controller } = useServices();
  const [daily, setDaily] = useState<Daily>();
  useEffect(() => {
    const read = (): void => void readDaily(controller).then(setDaily);
    read();
    addEventListener('visibilitychange', read);
    return () => removeEventListener('visibilitychange', read);
  }, [controller]);
  return daily;
}
