import FILES from 'virtual:data-files';
import { formatDecimal } from '@kibitz/play';

/** How much there is to download of these data files: `3.9 MB`. */
export function formatDataSize(files: readonly string[]): string {
  const bytes = files.reduce((sum, file) => sum + FILES[file].size, 0);
  return `${formatDecimal(bytes / 1e6, 1)}\u00a0MB`;
}
