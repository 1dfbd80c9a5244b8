import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { useObservable } from '../ui/use-observable.ts';

/** The notices that explain a list, which its sheet would otherwise hide. */
export function StoreProblems(): ReactNode {
  return useObservable(useServices().controller)
    .notices.filter(({ topic }) => ['storage', 'unreachable', 'damaged'].includes(topic))
    .map(({ text }) => (
      <p key={text} className="problem">
        {text}
      </p>
    ));
}
