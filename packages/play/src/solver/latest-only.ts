/**
 * Keeps one question at a time with the solver. Of those asked meanwhile only the last is sent, so
 * fast hands never leave a slow search a backlog.
 */
export class LatestOnly {
  #busy = false;
  #next: (() => Promise<void>) | undefined;

  /** `ask` handles its own failures. */
  send(ask: () => Promise<void>): void {
    this.#next = ask;
    if (!this.#busy) void this.#run();
  }

  async #run(): Promise<void> {
    this.#busy = true;
    for (let ask = this.#next; ask; ask = this.#next) {
      this.#next = undefined;
      await ask();
    }
    this.#busy = false;
  }
}
