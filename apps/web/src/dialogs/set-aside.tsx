import { causeOf, dialogText, SET_ASIDE_FOLDER, screenText } from '@kibitz/play';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { download } from './download.ts';

/** Stored data that was damaged or too new to read, for the player to take away. */
export function SetAside(): ReactNode {
  const { store } = useServices();
  const [names, setNames] = useState<readonly string[]>([]);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    // A store that cannot be listed has had its notice already.
    Promise.resolve(store.list(SET_ASIDE_FOLDER)).then(setNames, () => {});
  }, [store]);

  async function save(name: string): Promise<void> {
    try {
      download(baseName(name), (await store.read(name))?.text ?? '');
    } catch (error) {
      setProblem(dialogText.notDownloaded({ cause: causeOf(error) }));
    }
  }

  if (names.length === 0) return null;
  return (
    <section>
      <h3>{dialogText.setAside()}</h3>
      <ul className="list">
        {names.map((name) => (
          <li key={name} className="row">
            <span className="grow">{baseName(name)}</span>
            <Button
              look="icon"
              icon={Download}
              label={screenText.download()}
              onClick={() => save(name)}
            />
          </li>
        ))}
      </ul>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}

function baseName(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}
