import type { Grade } from '@kibitz/engine';
import { commonText, type Lesson } from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from './button.tsx';
import './remark-bubble.css';

interface Props {
  readonly grade: Grade | undefined;
  readonly lesson: Lesson | undefined;
  /** Buttons beside Show me. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The coach's word on a move, with Show me where there was a better one. */
export function RemarkBubble({ grade, lesson, actions, children }: Props): ReactNode {
  const { view } = useServices();
  return (
    <div className="bubble remark" data-grade={grade}>
      {children}
      {(lesson || actions) && (
        <div className="actions">
          {lesson && (
            <Button
              label={commonText.showMe()}
              onClick={() => view.open({ name: 'show-me', lesson })}
            />
          )}
          {actions}
        </div>
      )}
    </div>
  );
}
