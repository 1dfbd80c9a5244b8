// A summary of each text in a folder, kept in one text so that a list need not read thousands. A
// row holds for as long as its text has the same listing, so no writer has to know of it.
import * as v from 'valibot';
import type { Clock } from '../model/clock.ts';
import { type Format, folderOf, idIn, type RecordFormat, record } from './format.ts';
import type { Records } from './records.ts';
import type { Listing } from './store.ts';

/** A browser answers reads that come together far sooner than one after another. */
const READ_AT_ONCE = 50;
/** A terminal's store never lets a key in by itself, so a long reading rests this often, in ms. */
const LONGEST_STRETCH = 15;

export type Row<Summary> = readonly [
  id: string,
  stamp: number,
  summary: Summary,
  modifiedAt?: number | undefined,
];
export type SummariesFormat<Summary> = RecordFormat<{ readonly rows: readonly Row<Summary>[] }> & {
  readonly source: Format<unknown>;
};

export function summaries<Summary>(
  declaration: Pick<Format<unknown>, 'title' | 'name'>,
  source: Format<unknown>,
  summary: v.GenericSchema<unknown, Summary>,
): SummariesFormat<Summary> {
  const versions = [
    v.object({ rows: v.array(v.tuple([v.string(), v.number(), summary, v.optional(v.number())])) }),
  ];
  const format = record<{ readonly rows: readonly Row<Summary>[] }>({
    ...declaration,
    versions,
    merge: 'derived',
  });
  // Checking the rows is most of a reading's cost, so the last text read or written is remembered.
  let last: { text: string; data: { readonly rows: readonly Row<Summary>[] } } | undefined;
  return {
    ...format,
    source,
    read(text) {
      if (last?.text !== text) last = { text, data: format.read(text).data };
      return last;
    },
    write(data) {
      last = { text: format.write(data), data };
      return last.text;
    },
  };
}

/** `summarize` is given each text that has no row, or a stale one. Throws where the store does. */
export async function readSummaries<Summary>(
  { records, clock }: { readonly records: Records; readonly clock: Clock },
  format: SummariesFormat<Summary>,
  summarize: (id: string, stamp: number, stale?: Row<Summary>) => Promise<Row<Summary> | undefined>,
): Promise<Summary[]> {
  const stamps = await records.store.stamps(folderOf(format.source));
  const stored = new Map((await records.read(format))?.rows.map((row) => [row[0], row]));
  const rows: Row<Summary>[] = [];
  const unread: [id: string, listing: Listing][] = [];
  for (const [name, listing] of stamps) {
    const id = idIn(format.source, name);
    const row = id === undefined ? undefined : stored.get(id);
    if (row?.[1] === listing.stamp && row[3] === listing.modifiedAt) rows.push(row);
    else if (id) unread.push([id, listing]);
  }

  const standing = rows.length;
  let restedAt = clock.now();
  for (let start = 0; start < unread.length; start += READ_AT_ONCE) {
    const batch = unread.slice(start, start + READ_AT_ONCE);
    const made = await Promise.all(
      batch.map(async ([id, { stamp, modifiedAt }]): Promise<Row<Summary> | undefined> => {
        const row = await summarize(id, stamp, stored.get(id));
        return row && modifiedAt !== undefined ? [row[0], row[1], row[2], modifiedAt] : row;
      }),
    );
    rows.push(...made.filter((row) => row !== undefined));
    if (clock.now() - restedAt < LONGEST_STRETCH) continue;
    await new Promise<void>((resume) => clock.after(0, resume));
    restedAt = clock.now();
  }
  if (rows.length > standing || stored.size > standing) {
    // With a full store the next reading is slower, and no less right.
    await records.update(format, () => ({ rows })).catch(() => {});
  }
  return rows.map(([, , summary]) => summary);
}
