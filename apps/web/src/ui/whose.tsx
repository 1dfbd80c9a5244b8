import { createChances, describeToggle, type Whose } from '@kibitz/play';
import type { ReactNode } from 'react';
import { useObservable } from './use-observable.ts';

const chances = createChances();

export function useWhose(): Whose {
  return useObservable(chances).whose;
}

export function WhoseButton(): ReactNode {
  return (
    <button type="button" className="link" onClick={chances.toggle}>
      {describeToggle(useWhose())}
    </button>
  );
}
