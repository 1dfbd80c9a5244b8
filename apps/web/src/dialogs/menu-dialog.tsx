import { Archive, CircleHelp, FolderOpen, MessageSquare, Pencil, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { chooseLook, currentLook, LOOKS, type Look } from '../app/appearance.ts';
import { useServices } from '../app/services.ts';
import { AiSteppers } from '../play/ai-controls.tsx';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Destinations } from '../ui/destinations.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { Sheet } from './sheet.tsx';

export function MenuDialog(): ReactNode {
  const { controller, view } = useServices();
  const { game, settings } = useObservable(controller);
  const { open } = view;
  return (
    <Sheet title="Menu">
      <div className="menu">
        <Destinations reviewable={game.moveCount > 0} />
        <Button
          icon={Pencil}
          label="Edit board"
          shortcut="P"
          onClick={() => view.show({ name: 'editor', purpose: 'edit' })}
        />
        <Button
          icon={MessageSquare}
          label="Adviser"
          onClick={() => view.show({ name: 'editor', purpose: 'advise' })}
        />
        <Button icon={FolderOpen} label="Import" onClick={() => open({ name: 'import' })} />
        <Button icon={Share2} label="Share, export" onClick={() => open({ name: 'share', game })} />
        <Button icon={Archive} label="Backup" onClick={() => open({ name: 'backup' })} />
        <Button
          icon={CircleHelp}
          label="How to play"
          shortcut="?"
          onClick={() => open({ name: 'help' })}
        />
      </div>
      <AiSteppers settings={settings} />
      <Switch
        label="Live coach"
        note="Warns you before a mistake is played."
        on={settings.coach}
        onChange={(coach) => controller.changeSettings({ coach })}
      />
      <Switch
        label="Undo and redo"
        note="Switch off to make every move count."
        on={settings.undo}
        onChange={(undo) => controller.changeSettings({ undo })}
      />
      <LookChoice look="theme" label="Theme" />
      <LookChoice look="animation" label="Animation" />
    </Sheet>
  );
}

function LookChoice({ look, label }: { readonly look: Look; readonly label: string }): ReactNode {
  const [choice, setChoice] = useState(() => currentLook(look));
  function choose(chosen: string): void {
    chooseLook(look, chosen);
    setChoice(chosen);
  }
  return <Choice<string> label={label} options={LOOKS[look]} value={choice} onChange={choose} />;
}

interface SwitchProps {
  readonly label: string;
  readonly note: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

function Switch({ label, note, on, onChange }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      className="switch row"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      <span className="grow">
        {label} <span className="muted">{note}</span>
      </span>
    </button>
  );
}
