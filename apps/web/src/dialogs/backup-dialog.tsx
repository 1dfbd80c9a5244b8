import { decodeText, KibitzError } from '@kibitz/engine';
import {
  type Backup,
  backupFileName,
  backupText,
  causeOf,
  checkBackupSize,
  commonText,
  describeRestored,
  messageOf,
  readBackup,
  restoreBackup,
  sentences,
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
    const { text, contents, problems, damaged } = await writeBackup(controller.saving);
    const name = backupFileName(Date.now());
    download(name, text);
    if (problems.length > 0)
      return { text: backupText.lacking({ name, cause: problems[0] }), failed: true };
    const warnings = damaged.map((name) => backupText.damaged({ name }));
    return {
      text: sentences(backupText.made({ contents, name }), ...warnings),
      failed: damaged.length > 0,
    };
  }

  async function restore(texts: Backup): Promise<Outcome> {
    setOutcome({ text: backupText.restoring() });
    const restored = await restoreBackup(controller.saving, texts).finally(controller.refresh);
    const resumes =
      !controller.wouldKeep() && restored.latest && (await controller.reopen(restored.latest));
    return {
      text: sentences(describeRestored(restored), Boolean(resumes) && backupText.resumed()),
    };
  }

  function report(work: Promise<Outcome>, failure: Failure): void {
    work.then(setOutcome, (error) => setOutcome(failed(failure, error)));
  }

  return (
    <Sheet
      title={backupText.title()}
      footer={
        <div className="actions grow">
          <FileButton label={backupText.open()} onFile={(file) => read(file).then(setOutcome)} />
          {backup ? (
            <Button
              look="primary"
              label={commonText.restore()}
              onClick={() => report(restore(backup), backupText.stopped)}
            />
          ) : (
            <Button
              look="primary"
              icon={Download}
              label={backupText.backUp()}
              onClick={() => report(backUp(), backupText.notMade)}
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
      <p>{backupText.about()}</p>
      <p className="muted">
        {sentences(
          persistent ? backupText.persistent() : backupText.evictable(),
          backupText.homeScreen(),
        )}
      </p>
    </Sheet>
  );
}

async function read(input: string | File): Promise<Outcome> {
  try {
    const file = new Blob([input]);
    checkBackupSize(file.size);
    return {
      text: backupText.ready({ source: sourceOf(input) }),
      backup: readBackup(decodeText(new Uint8Array(await file.arrayBuffer()))),
    };
  } catch (error) {
    const isUnreadable = error instanceof KibitzError && error.code === 'unreadable';
    const cause = isUnreadable
      ? backupText.unreadable({ detail: messageOf(error) })
      : causeOf(error);
    return { text: backupText.refused({ source: sourceOf(input), cause }), failed: true };
  }
}

type Failure = (values: { readonly cause: string }) => string;

function failed(say: Failure, error: unknown): Outcome {
  return { text: say({ cause: causeOf(error) }), failed: true };
}
