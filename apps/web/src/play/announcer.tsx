import type { ReactNode, Ref } from 'react';

interface Props {
  /** They are read once, when they are added, or again with a new `revision`. */
  readonly said: readonly (string | false | undefined)[];
  readonly revision: number;
}

export function Spoken({ said, revision }: Props): ReactNode {
  return said.map((sentence) => sentence && <p key={`${revision} ${sentence}`}>{sentence}</p>);
}

/** Tells a screen reader what happened. The coach adds its own words to the element in `ref`. */
export function Announcer({
  ref,
  ...spoken
}: Props & { readonly ref: Ref<HTMLDivElement> }): ReactNode {
  return (
    <div className="spoken" role="status" aria-atomic={false}>
      <Spoken {...spoken} />
      <div ref={ref} />
    </div>
  );
}
