/** What is wrong with a stored text, and what became of it. */
export type Trouble = {
  /** The text's name in the store, safe to print. */
  readonly name: string;
  /** Its format's title. */
  readonly title: string;
} & (
  | { readonly kind: 'newer' }
  | {
      /** `damaged`: the rest of it is in use. */
      readonly kind: 'unreadable' | 'damaged';
      readonly detail: string;
      /** Where its copy is. Undefined where none could be made, so that it is left untouched. */
      readonly keptAs: string | undefined;
    }
  /** A save that has fewer moves than when it was last seen. */
  | { readonly kind: 'cut-short'; readonly left: number; readonly all: number }
);

export function describeTrouble(trouble: Trouble): string {
  const { title, name } = trouble;
  if (trouble.kind === 'newer') return `${title} needs a newer Kibitz, and is left as it is.`;
  if (trouble.kind === 'cut-short') {
    const [left, all] = [trouble.left, trouble.all].map((count) => count.toLocaleString('en'));
    return `${title} was cut short: ${left} of its ${all} moves are left.`;
  }
  const { kind, detail, keptAs } = trouble;
  const problem =
    kind === 'damaged'
      ? `${title} could not all be read: ${detail}. The rest is in use.`
      : `${title} could not be read: ${detail}.`;
  const fate = keptAs ? `The damaged file is kept as ${keptAs}` : `It is left untouched as ${name}`;
  return `${problem} ${fate}`;
}
