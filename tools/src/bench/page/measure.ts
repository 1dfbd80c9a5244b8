/** Prints a figure. One that misses its target is marked, but timings never fail a run. */
export function report(what, figure, met) {
  const verdict = met === undefined ? '' : met ? 'met' : 'MISSED';
  console.log(`${what.padEnd(44)}${verdict.padEnd(8)}${figure}`);
}

export async function openForAutoplay(app, fragment, level) {
  await app.open(fragment);
  await app.setStepper('Speed', 'more');
  await app.setStepper('AI level', 'less');
  if (level === 'normal') await app.click('AI level: more');
  // A hint first, so that the worker and the learned data are there before the clock starts.
  await app.click('Hint');
  await app.hintMoves.first().waitFor();
  await app.page.getByText('weaker until then').waitFor({ state: 'hidden' });
}

/** Autoplays until the game has so many moves, or ends. The page keeps the time. */
export async function autoplay(app, moves) {
  const counter = await app.stat('Moves').elementHandle();
  return app.button('Autoplay').evaluate(
    async (button, [counter, goal]) => {
      const count = () => Number(counter.textContent.replaceAll(',', ''));
      const [before, start] = [count(), performance.now()];
      button.click();
      await new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (count() < goal && !button.disabled) return;
          watcher.disconnect();
          resolve();
        });
        watcher.observe(counter, { subtree: true, characterData: true });
      });
      button.click();
      return { moves: count() - before, seconds: (performance.now() - start) / 1000 };
    },
    [counter, moves],
  );
}
