import { createPractice, type Practice, systemClock } from '@kibitz/play';
import { useServices } from '../app/services.ts';

let practice: Practice | undefined;

/** One for the page, made when it is first wanted. */
export function usePractice(): Practice {
  const services = useServices();
  const warn = (text: string): void => services.view.tell({ text });
  practice ??= createPractice({ ...services, clock: systemClock, warn });
  return practice;
}
