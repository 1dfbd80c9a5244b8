import type { DataHeader, DataPurpose } from './container.ts';

/** A file of the package's `data` folder. */
export interface DataFile {
  readonly name: string;
  /**
   * The package's own copy. Write `new URL('…/NAME', import.meta.url)` out in full, so that bundlers
   * find the file. It is a function because some bundles have no `import.meta`.
   */
  readonly packaged: () => URL;
  readonly purpose: DataPurpose;
  /** Throws, with the reason alone, unless the core can safely use a file with this header. */
  readonly check?: (header: DataHeader) => void;
}

/** A data file that a better evaluator needed. */
export interface MissingData {
  /** Its name in the package's `data` folder. */
  readonly file: string;
  /** One line that names the file and what is wrong with it. */
  readonly reason: string;
}
