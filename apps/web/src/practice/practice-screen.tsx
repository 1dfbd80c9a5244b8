import {
  type MenuRow,
  type MenuState,
  openPracticeMenu,
  practiceText,
  screenText,
  sentences,
  type Topic,
  topicText,
} from '@kibitz/play';
import { Crosshair, Footprints, GraduationCap, type LucideIcon, Puzzle } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { DataStatus } from '../ai/data-status.tsx';
import { useServices } from '../app/services.ts';
import { Panel } from '../ui/panel.tsx';
import { ScreenHeader } from '../ui/screen-header.tsx';
import { DailyRow } from './daily-row.tsx';
import { PracticeRow } from './practice-row.tsx';
import { useDownloadNote } from './use-download-note.ts';
import { useFollow } from './use-follow.ts';
import { usePractice } from './use-practice.ts';
import './practice.css';

const ICONS: Readonly<Record<string, LucideIcon | undefined>> = {
  puzzles: Puzzle,
  tutorials: Footprints,
  endgames: Crosshair,
  learn: GraduationCap,
};

export default function PracticeScreen({ topic }: { readonly topic: Topic }): ReactNode {
  const { view } = useServices();
  const { text, rows } = useMenu(topic);
  return (
    <main className="screen practice">
      <ScreenHeader title={topicText[topic]()} />
      <Panel label={screenText.things()}>
        {text && <p className="bubble">{text}</p>}
        {rows.length > 0 && (
          <ul className="practice-list">
            {rows.map((row) => (
              <Row key={row.title} row={row} topic={topic} />
            ))}
            {topic === 'practice' && <DailyRow />}
            {topic === 'endgames' && (
              <PracticeRow
                title={practiceText.ownPosition()}
                note={screenText.pasteBoard()}
                onClick={() => view.open({ name: 'import' })}
              />
            )}
          </ul>
        )}
        <DataStatus meanwhile={undefined} />
      </Panel>
    </main>
  );
}

function useMenu(topic: Topic): MenuState {
  const practice = usePractice();
  const [state, setState] = useState<MenuState>({ rows: [] });
  useEffect(() => {
    const menu = openPracticeMenu(practice, topic);
    menu.subscribe(() => setState(menu.getState()));
    // A tab that was left open overnight has new puzzles due.
    addEventListener('visibilitychange', menu.refresh);
    return () => {
      removeEventListener('visibilitychange', menu.refresh);
      menu.close();
    };
  }, [practice, topic]);
  return state;
}

function iconFor({ opens }: MenuRow, topic: Topic): LucideIcon | undefined {
  // The way to a first 2048 numbers its steps.
  if (topic === 'learn' || 'game' in opens) return undefined;
  return ICONS['topic' in opens ? opens.topic : opens.kind];
}

function Row({ row, topic }: { readonly row: MenuRow; readonly topic: Topic }): ReactNode {
  const follow = useFollow();
  const { title, note, status, isNext, files, opens } = row;
  const download = useDownloadNote(files);

  return (
    <PracticeRow
      icon={iconFor(row, topic)}
      title={title}
      note={sentences(note, download)}
      status={status}
      isNext={isNext}
      onClick={() => follow(opens)}
    />
  );
}
