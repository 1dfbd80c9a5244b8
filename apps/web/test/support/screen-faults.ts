/** In the page: what is cut off, covered or too small for a finger. `mayScroll` excuses a long screen. */
export function faultsOfScreen(mayScroll) {
  const faults = [];
  const root = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).slice(0, 30);
  const isSeen = (element) =>
    element.checkVisibility() &&
    !element.closest('.spoken, [aria-hidden]') &&
    ![element, element.parentElement, element.closest('.stat'), element.closest('.stats')].some(
      (each) => each && getComputedStyle(each).clipPath !== 'none',
    );

  if (!mayScroll && root.querySelector('[data-scrolls=true]')) faults.push('the panel scrolls');
  for (const control of [...root.querySelectorAll('button, input, select, textarea')].filter(
    isSeen,
  )) {
    if (mayScroll) control.scrollIntoView({ block: 'center' });
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`small: ${nameOf(control)} ${width}×${height}`);
    const edges = [
      [left + 2, top + height / 2],
      [right - 2, top + height / 2],
      [left + width / 2, top + 2],
      [left + width / 2, bottom - 2],
    ];
    if (!edges.every((edge) => control.contains(document.elementFromPoint(...edge))))
      faults.push(`covered: ${nameOf(control)}`);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const box = text.parentElement.closest('button, label, .stat, li, h1, h2, p, dialog, main');
    if (
      !text.data.trim() ||
      !isSeen(text.parentElement) ||
      text.parentElement.matches('option, textarea')
    )
      continue;
    const range = new Range();
    range.selectNodeContents(text);
    const [inner, outer] = [range, box].map((each) => each.getBoundingClientRect());
    const isTooTall =
      box.matches('button') && (inner.top < outer.top - 3 || inner.bottom > outer.bottom + 3);
    if (
      inner.left < Math.max(outer.left, 0) - 1 ||
      inner.right > Math.min(outer.right, innerWidth) + 1 ||
      isTooTall
    )
      faults.push(`spills: ${text.data}`);
  }
  const overlaps = (one, other) =>
    one.left < other.right - 1 &&
    other.left < one.right - 1 &&
    one.top < other.bottom - 1 &&
    other.top < one.bottom - 1;
  const boxesOf = (selector) =>
    [...root.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  if (
    boxesOf('.marker strong').some((marker) =>
      boxesOf('[role=gridcell]').some((cell) => overlaps(marker, cell)),
    )
  )
    faults.push('a marker covers a tile');
  for (const scrolled of [root, ...root.querySelectorAll('*')]) scrolled.scrollTop = 0;
  return faults;
}

/** In the page: all that is seen or heard. */
export function wordsOfScreen() {
  const labels = [
    ...document.querySelectorAll('[aria-label], [aria-valuetext], [aria-description]'),
  ].flatMap((each) => [each.ariaLabel, each.ariaValueText, each.ariaDescription]);
  const texts = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
  const all = [document.title, ...labels];
  while (texts.nextNode()) all.push(texts.currentNode.data);
  return all.filter(Boolean);
}
