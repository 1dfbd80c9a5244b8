import { createObservable, type Whose } from '@kibitz/play';
import type { ReactNode } from 'react';
import { useObservable } from './use-observable.ts';

/** One choice for hints and reviews alike. Each visit begins with the player's own. */
const choice = createObservable<{ whose: Whose }>({ whose: 'yours' });

export function useWhose(): Whose {
  return useObservable(choice).whose;
}

export function WhoseButton(): ReactNode {
  const isYours = useWhose() === 'yours';
  return (
    <button
      type="button"
      className="link"
      onClick={() => choice.update({ whose: isYours ? 'ai' : 'yours' })}
    >
      {isYours ? 'The AI’s chance' : 'Your chance'}
    </button>
  );
}
