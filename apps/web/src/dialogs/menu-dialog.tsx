import {
  commonText,
  dialogText,
  isCoached,
  language,
  lookText,
  screenText,
  shellText,
} from '@kibitz/play';
import {
  Archive,
  CalendarDays,
  ChartLine,
  CircleHelp,
  FastForward,
  FolderOpen,
  History,
  type LucideIcon,
  MessageSquare,
  Pencil,
  Share2,
  Target,
  TrendingUp,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { chooseLook, currentLook, LOOKS, type Look } from '../app/appearance.ts';
import { chooseLanguage, LANGUAGES } from '../app/language.ts';
import { useServices } from '../app/services.ts';
import { AiSteppers } from '../play/ai-controls.tsx';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { Sheet } from './sheet.tsx';

export function MenuDialog(): ReactNode {
  const { controller, view } = useServices();
  const state = useObservable(controller);
  const { game, settings } = state;
  const { open, show } = view;

  function playTen(): void {
    view.showGame();
    controller.playTen();
  }

  function changeLanguage(tag: string): void {
    chooseLanguage(tag).catch(() => {
      view.showGame();
      view.tell({ text: shellText.languageFailed() });
    });
  }

  const items: readonly (readonly [
    LucideIcon,
    label: string,
    run: (() => void) | false,
    shortcut?: string,
  ])[] = [
    [
      ChartLine,
      dialogText.reviewGame(),
      game.moveCount > 0 && (() => show({ name: 'review', game })),
      'V',
    ],
    [CalendarDays, commonText.dailyDeal(), () => open({ name: 'daily' })],
    [Target, commonText.practice(), () => show({ name: 'practice' }), 'T'],
    [TrendingUp, screenText.progress(), () => show({ name: 'progress' }), 'Y'],
    [History, dialogText.pastGames(), () => open({ name: 'games' }), 'G'],
    [
      FastForward,
      dialogText.playTen(),
      game.status === 'playing' && !state.advising && playTen,
      'I',
    ],
    [Pencil, screenText.editBoard(), () => show({ name: 'editor', purpose: 'edit' }), 'P'],
    [MessageSquare, dialogText.adviser(), () => show({ name: 'editor', purpose: 'advise' })],
    [FolderOpen, dialogText.import(), () => open({ name: 'import' })],
    [Share2, dialogText.share(), () => open({ name: 'share', game })],
    [Archive, dialogText.backup(), () => open({ name: 'backup' })],
    [CircleHelp, dialogText.help(), () => open({ name: 'help' }), '?'],
  ];
  return (
    <Sheet title={shellText.menu()}>
      <div className="menu">
        {items.map(([icon, label, run, shortcut]) => (
          <Button
            key={label}
            icon={icon}
            label={label}
            shortcut={shortcut}
            disabled={!run}
            onClick={run || (() => {})}
          />
        ))}
      </div>
      <Switch
        label={dialogText.coach()}
        note={dialogText.coachNote()}
        on={isCoached(state)}
        onChange={(coach) => controller.changeSettings({ coach })}
      />
      <Switch
        label={dialogText.undo()}
        note={dialogText.undoNote()}
        on={settings.undo}
        onChange={(undo) => controller.changeSettings({ undo })}
      />
      <Choice
        label={dialogText.language()}
        options={Object.keys(LANGUAGES)}
        value={language()}
        format={(tag) => LANGUAGES[tag].name}
        languageOf={(tag) => tag}
        onChange={changeLanguage}
      />
      <AiSteppers settings={settings} />
      <LookChoice look="theme" label={dialogText.theme()} />
      <LookChoice look="animation" label={dialogText.animation()} />
    </Sheet>
  );
}

function LookChoice({ look, label }: { readonly look: Look; readonly label: string }): ReactNode {
  const [choice, setChoice] = useState(() => currentLook(look));
  function choose(chosen: typeof choice): void {
    chooseLook(look, chosen);
    setChoice(chosen);
  }
  return (
    <Choice<typeof choice>
      label={label}
      options={LOOKS[look]}
      value={choice}
      format={(each) => lookText[each]()}
      onChange={choose}
    />
  );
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
