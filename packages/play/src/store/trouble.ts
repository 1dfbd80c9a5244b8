import { troubleText } from '../catalogue/en/trouble.ts';
import { sentences } from '../catalogue/join.ts';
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
  const named = { ...trouble, detail: 'detail' in trouble ? trouble.detail : title };
  if (named.kind === 'newer') return troubleText.newer(named);
  if (named.kind === 'cut-short') return troubleText.cutShort(named);
  return sentences(
    named.kind === 'damaged' ? troubleText.damaged(named) : troubleText.unreadable(named),
    named.keptAs ? troubleText.kept({ place: named.keptAs }) : troubleText.untouched({ name }),
  );
}
