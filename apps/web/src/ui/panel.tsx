import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Notices } from '../app/notices.tsx';

interface Props {
  readonly label: string;
  /**
   * Makes the board give way to what the panel says, where the screen is short. It does not grow back
   * until this changes, so that it holds still from move to move. Notices take no room from it.
   */
  readonly fits?: string;
  readonly children: ReactNode;
}

/** A notice among a panel's contents. Like those above them, it takes no room from the board. */
export function Aside({ children }: Pick<Props, 'children'>): ReactNode {
  return <div className="aside">{children}</div>;
}

function heightToFit(contents: Element | null): number {
  if (!contents) return 0;
  const aside = contents.querySelector(':scope > .aside:not(:empty)');
  if (!aside) return contents.clientHeight;
  const gap = Number.parseFloat(getComputedStyle(contents).rowGap);
  return Math.round(
    contents.getBoundingClientRect().height - aside.getBoundingClientRect().height - gap,
  );
}

/** The words beside a board, under any notices. It scrolls where it must, and then takes no swipe. */
export function Panel({ label, fits, children }: Props): ReactNode {
  const panel = useRef<HTMLElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const element = panel.current;
    if (!element) return;
    let [needed, width] = [0, 0];
    const observer = new ResizeObserver(() => {
      // At another width the words take other lines.
      needed = Math.max(
        width === element.offsetWidth ? needed : 0,
        heightToFit(element.lastElementChild),
      );
      width = element.offsetWidth;
      // Not at once, which would resize what is being observed.
      requestAnimationFrame(() => {
        if (fits !== undefined) element.parentElement?.style.setProperty('--needed', `${needed}px`);
        setScrolls(element.scrollHeight > element.clientHeight + 1);
      });
    });
    for (const part of [element, ...element.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [fits]);
  return (
    <section
      ref={panel}
      className="panel"
      aria-label={label}
      data-scrolls={scrolls}
      tabIndex={scrolls ? 0 : undefined}
    >
      <Notices />
      <div className="contents">{children}</div>
    </section>
  );
}
