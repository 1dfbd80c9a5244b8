import { createObservable } from '../model/observable.ts';
import type { Notice } from './types.ts';

/** The notices on show. They exist before the first game does, since loading it can raise some. */
export class Notices {
  readonly #list = createObservable<{ readonly all: readonly Notice[] }>({ all: [] });
  readonly subscribe = this.#list.subscribe;

  get all(): readonly Notice[] {
    return this.#list.getState().all;
  }

  post(topic: Notice['topic'], text: string): void {
    if (this.all.some((notice) => notice.text === text)) return;
    this.#list.update({ all: [...this.all, { topic, text }] });
  }

  remove(unwanted: (notice: Notice) => boolean): void {
    if (!this.all.some(unwanted)) return;
    this.#list.update({ all: this.all.filter((notice) => !unwanted(notice)) });
  }
}
