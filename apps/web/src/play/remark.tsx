import {
  describeKind,
  describeSource,
  mayUndo,
  type PlayState,
  shellText,
  tags,
  unusualRules,
} from '@kibitz/play';
import { Redo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';

interface Props {
  readonly state: PlayState;
  readonly text: string | undefined;
}

/** A line of small talk, where there is anything to say. */
export function Remark({ state, text }: Props): ReactNode {
  const { controller } = useServices();
  if (!text) return null;
  return (
    <div className="row talk">
      <p className="grow">{text}</p>
      {state.change === 'undo' && mayUndo(state) && (
        <Button icon={Redo2} label={shellText.redo()} shortcut="R" onClick={controller.redo} />
      )}
    </div>
  );
}

/** What sets this game apart from the usual one, if anything does. */
export function Kind({
  state: { game, notes, unsaved, advising },
}: Pick<Props, 'state'>): ReactNode {
  const { settings } = game;
  const isUsual = advising || (settings.rules === '2048' && unusualRules(settings).length === 0);
  const text = tags(
    describeSource(notes),
    !isUsual && describeKind({ ...settings, assisted: false }),
  );
  if (!text && !unsaved) return null;
  return (
    <p className="muted kind">
      {text} {unsaved && <span className="problem">{shellText.unsaved()}</span>}
    </p>
  );
}
