import type { DataHeader, DataPurpose } from './container.ts';

/** A file of the package's `data` folder. */
export interface DataFile {
  readonly name: string;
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
