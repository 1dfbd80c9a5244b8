import type { Game } from '@kibitz/engine';
import { createObservable, type Observable } from '@kibitz/play';

export type Screen =
  | { readonly name: 'play' }
  | { readonly name: 'editor'; readonly purpose: 'edit' | 'advise' }
  | { readonly name: 'review'; readonly game: Game };

export type Dialog =
  | { readonly name: 'menu' | 'new-game' | 'games' | 'help' }
  | { readonly name: 'share'; readonly game: Game; readonly position?: Game }
  | { readonly name: 'import'; readonly input?: string | File };

/** A notice of the page's own, beside the controller's. */
export interface Message {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export interface ViewState {
  readonly screen: Screen;
  /** Goes up with every `show`, so that a screen shown again starts afresh. */
  readonly visit: number;
  readonly dialog: Dialog | undefined;
  readonly message: Message | undefined;
}

/** What is on show, apart from the game. Every function works unbound. */
export interface View extends Observable<ViewState> {
  show(screen: Screen): void;
  showGame(): void;
  open(dialog: Dialog): void;
  close(): void;
  tell(message: Message | undefined): void;
}

/** `onLeaveGame` is called whenever something else takes the game's place. */
export function createView(onLeaveGame: () => void): View {
  const { getState, subscribe, update } = createObservable<ViewState>({
    screen: { name: 'play' },
    visit: 0,
    dialog: undefined,
    message: undefined,
  });

  function show(screen: Screen): void {
    if (screen.name !== 'play') onLeaveGame();
    update({ screen, visit: getState().visit + 1, dialog: undefined });
  }

  return {
    getState,
    subscribe,
    show,
    showGame: () => show({ name: 'play' }),
    open(dialog) {
      onLeaveGame();
      update({ dialog });
    },
    close: () => update({ dialog: undefined }),
    tell: (message) => update({ message }),
  };
}
