/** What a reader had to take for granted, or to leave out. `text` says the same in a sentence. */
export type Assumption = { readonly text: string } & (
  | { readonly kind: 'large-tiles'; readonly from: number; readonly to: number }
  | { readonly kind: 'walls'; readonly rows: number; readonly cols: number }
  | { readonly kind: 'unread-moves'; readonly field: string }
  | {
      readonly kind: 'counted-fours';
      readonly percent: number;
      readonly fours: number;
      readonly moves: number;
    }
);

export type Assume = (assumption: Assumption) => void;
