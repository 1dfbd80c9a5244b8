import { adviceText } from '@kibitz/play';
import { useEffect, useState } from 'react';
import { readCached } from '../ai/data-cache.ts';
import { formatDataSize } from '../ai/data-size.ts';
import { downloads } from '../ai/data-supply.ts';
import { useObservable } from '../ui/use-observable.ts';

/** Says how much of these data files has yet to be downloaded, if any. */
export function useDownloadNote(files: readonly string[] | undefined): string | undefined {
  const underWay = useObservable(downloads).files.size;
  const [lacking, setLacking] = useState<readonly string[]>([]);
  useEffect(() => {
    const unlessCached = async (file: string): Promise<string[]> =>
      (await readCached(file)) ? [] : [file];
    void Promise.all(files?.map(unlessCached) ?? []).then((each) => setLacking(each.flat()));
  }, [files, underWay]);
  return lacking.length > 0
    ? adviceText.downloadsOnce({ size: formatDataSize(lacking) })
    : undefined;
}
