import { type MenuRow, openPracticeMenu, PRACTICE_TITLES, type Topic } from '@kibitz/play';
import { Crosshair, Footprints, type LucideIcon, Puzzle } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { DataStatus } from '../ai/data-status.tsx';
import { useServices } from '../app/services.ts';
import { ScreenHeader } from '../ui/screen-header.tsx';
import { DailyRow } from './daily-row.tsx';
import { PracticeRow } from './practice-row.tsx';
import { useDownloadNote } from './use-download-note.ts';
import { usePractice } from './use-practice.ts';
import './practice.css';

const ICONS: Readonly<Record<string, LucideIcon | undefined>> = {
  puzzles: Puzzle,
  tutorials: Footprints,
  endgames: Crosshair,
};

export default function PracticeScreen({ topic }: { readonly topic: Topic }): ReactNode {
  const { view } = useServices();
  const rows = useRows(topic);
  return (
    <main className="screen practice">
      <ScreenHeader title={PRACTICE_TITLES[topic]} />
      <section className="panel" aria-label="Things to practise">
        {rows.length > 0 && (
          <ul className="practice-list">
            {rows.map((row) => (
              <Row key={row.title} row={row} />
            ))}
            {topic === 'practice' && <DailyRow />}
            {topic === 'endgames' && (
              <PracticeRow
                title="Your own position"
                note="Paste a board, and play on from it."
                onClick={() => view.open({ name: 'import' })}
              />
            )}
          </ul>
        )}
        <DataStatus meanwhile={undefined} />
      </section>
    </main>
  );
}

function useRows(topic: Topic): readonly MenuRow[] {
  const practice = usePractice();
  const [rows, setRows] = useState<readonly MenuRow[]>([]);
  useEffect(() => {
    const menu = openPracticeMenu(practice, topic);
    menu.subscribe(() => setRows(menu.getState().rows));
    // A tab that was left open overnight has new puzzles due.
    addEventListener('visibilitychange', menu.refresh);
    return () => {
      removeEventListener('visibilitychange', menu.refresh);
      menu.close();
    };
  }, [practice, topic]);
  return rows;
}

function Row({ row }: { readonly row: MenuRow }): ReactNode {
  const { show } = useServices().view;
  const { title, note, status, files, opens } = row;
  const download = useDownloadNote(files);
  return (
    <PracticeRow
      icon={ICONS['topic' in opens ? opens.topic : opens.kind]}
      title={title}
      note={download ? `${note} ${download}` : note}
      status={status}
      onClick={() =>
        show('topic' in opens ? { name: opens.topic } : { name: 'drill', choice: opens })
      }
    />
  );
}
