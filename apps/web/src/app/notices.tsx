import { shellText } from '@kibitz/play';
import { X } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { Button } from '../ui/button.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { useServices } from './services.ts';
import type { Message } from './view.ts';

export function Notices(): ReactNode {
  const { controller, view } = useServices();
  const notices = useSyncExternalStore(controller.subscribe, () => controller.getState().notices);
  const { messages } = useObservable(view);
  return (
    <section className="notices" aria-label={shellText.notices()}>
      {notices.map((notice) => (
        <Toast key={notice.text} text={notice.text} onDismiss={() => controller.dismiss(notice)} />
      ))}
      {messages.map((message) => (
        <Toast
          key={message.text}
          {...message}
          onDismiss={() => view.dismiss((other) => other === message)}
        />
      ))}
    </section>
  );
}

function Toast({ text, action, onDismiss }: Message & { onDismiss(): void }): ReactNode {
  return (
    <div className="notice row">
      <p className="grow" role="alert">
        {text}
      </p>
      {action && <Button look="primary" label={action.label} onClick={action.run} />}
      <Button look="icon" icon={X} label={shellText.dismiss()} onClick={onDismiss} />
    </div>
  );
}
