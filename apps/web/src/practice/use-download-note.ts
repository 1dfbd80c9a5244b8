import FILES from 'virtual:data-files';
import { useEffect, useState } from 'react';
import { readCached } from '../ai/data-cache.ts';
import { downloads } from '../ai/data-supply.ts';
import { useObservable } from '../ui/use-observable.ts';

/** Says how much of these data files has yet to be downloaded, if any. */
export function useDownloadNote(files: readonly string[] | undefined): string | undefined {
  const underWay = useObservable(downloads).files.size;
  const [bytes, setBytes] = useState(0);
  useEffect(() => {
    const lacking = async (file: string): Promise<number> =>
      (await readCached(file)) ? 0 : FILES[file].size;
    void Promise.all(files?.map(lacking) ?? []).then((sizes) =>
      setBytes(sizes.reduce((all, size) => all + size, 0)),
    );
  }, [files, underWay]);
  return bytes > 0 ? `Downloads ${(bytes / 1e6).toFixed(1)}\u00a0MB once.` : undefined;
}
