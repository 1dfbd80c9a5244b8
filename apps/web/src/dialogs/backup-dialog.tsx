import { decodeText } from '@kibitz/engine';
import {
  type Backup,
  backupFileName,
  checkBackupSize,
  describeRestored,
  messageOf,
  readBackup,
  restoreBackup,
  writeBackup,
} from '@kibitz/play';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { download } from './download.ts';
import { FileButton } from './file-button.tsx';
import { sourceOf } from './read-input.ts';
import { Sheet } from './sheet.tsx';

interface Outcome {
  readonly text: string;
  readonly failed?: boolean;
  /** Read, and waiting to be restored. */
  readonly backup?: Backup;
}

export function BackupDialog({ input }: { readonly input: string | File | undefined }): ReactNode {
  const { controller } = useServices();
  const [outcome, setOutcome] = useState<Outcome>();
  const [persistent, setPersistent] = useState(false);
  const backup = outcome?.backup;
  useEffect(() => void navigator.storage?.persisted?.().then(setPersistent, () => {}), []);
  useEffect(() => void (input && read(input).then(setOutcome)), [input]);

  async function backUp(): Promise<Outcome> {
    const { text, contents, problems } = await writeBackup(controller.saving);
    const name = backupFileName(Date.now());
    download(name, text);
    if (problems.length === 0) return { text: `Backed up ${contents} as ${name}.` };
    return { text: `${name} lacks what could not be read: ${problems[0]}.`, failed: true };
  }

  async function restore(texts: Backup): Promise<Outcome> {
    setOutcome({ text: 'Restoring…' });
    const restored = await restoreBackup(controller.saving, texts).finally(controller.refresh);
    const resumes =
      !controller.wouldKeep() && restored.latest && (await controller.reopen(restored.latest));
    return {
      text: `${describeRestored(restored)}${resumes ? ' Your last game is on the board.' : ''}`,
    };
  }

  function report(work: Promise<Outcome>, failure: string): void {
    work.then(setOutcome, (error) => setOutcome(failed(failure, error)));
  }

  return (
    <Sheet
      title="Back up and restore"
      footer={
        <div className="actions grow">
          <FileButton label="Open a backup" onFile={(file) => read(file).then(setOutcome)} />
          {backup ? (
            <Button
              look="primary"
              label="Restore"
              onClick={() => report(restore(backup), 'Restoring stopped part of the way')}
            />
          ) : (
            <Button
              look="primary"
              icon={Download}
              label="Back up"
              onClick={() => report(backUp(), 'No backup could be made')}
            />
          )}
        </div>
      }
    >
      {/* First, so that a short screen shows it. */}
      {outcome && (
        <p className={outcome.failed ? 'problem' : 'bubble'} role="alert">
          {outcome.text}
        </p>
      )}
      <p>
        One file holds your games, best scores, progress, puzzles and settings, but not the theme or
        animation. It restores here, in another browser or in the terminal app. Restoring merges: of
        a game that is in both, the one furthest on is kept.
      </p>
      <p className="muted">
        {persistent
          ? 'This browser has agreed to keep your games until you clear the site’s data.'
          : 'This browser may erase your games to make room. Safari does after seven days without a visit, unless Kibitz is on the Home Screen.'}{' '}
        On an iPhone or iPad, the Home Screen’s Kibitz starts with no games: back up in the browser,
        and restore there.
      </p>
    </Sheet>
  );
}

async function read(input: string | File): Promise<Outcome> {
  try {
    const file = new Blob([input]);
    checkBackupSize(file.size);
    return {
      text: `${sourceOf(input)} is ready to restore.`,
      backup: readBackup(decodeText(new Uint8Array(await file.arrayBuffer()))),
    };
  } catch (error) {
    return failed(`${sourceOf(input)} cannot be restored`, error);
  }
}

function failed(what: string, error: unknown): Outcome {
  return { text: `${what}: ${messageOf(error)}.`, failed: true };
}
