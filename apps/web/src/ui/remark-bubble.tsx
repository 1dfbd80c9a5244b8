import type { Grade } from '@kibitz/engine';
import type { Lesson } from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from './button.tsx';

interface Props {
  readonly grade: Grade | undefined;
  readonly lesson: Lesson | undefined;
  readonly children: ReactNode;
}

/** The coach's word on a move, with Show me where there was a better one. */
export function RemarkBubble({ grade, lesson, children }: Props): ReactNode {
  const { view } = useServices();
  return (
    <div className="bubble row remark" data-grade={grade}>
      {children}
      {lesson && <Button label="Show me" onClick={() => view.open({ name: 'show-me', lesson })} />}
    </div>
  );
}
