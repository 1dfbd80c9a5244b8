import type { Board, Direction, Game } from '@kibitz/engine';
import {
  commonText,
  createObservable,
  type DrillChoice,
  type Exploration,
  type Lesson,
  type Observable,
  type Topic,
} from '@kibitz/play';

/** With no `gameId`, it is the game of the screen underneath. */
interface OfGame {
  readonly game: Game;
  readonly gameId?: string | undefined;
}

export type Screen =
  /** The adviser is the game's own screen, in adviser mode. */
  | { readonly name: 'adviser'; readonly pending?: Direction | undefined }
  | { readonly name: 'explore'; readonly exploration: Exploration }
  | { readonly name: 'progress' }
  | { readonly name: Topic }
  | { readonly name: 'drill'; readonly choice: DrillChoice }
  | { readonly name: 'editor'; readonly purpose: 'edit' | 'advise'; readonly draft?: Board }
  | ({ readonly name: 'review'; readonly startAt?: number } & OfGame);

export type Dialog =
  | { readonly name: 'menu' | 'new-game' | 'advice-rules' | 'games' | 'deleted' | 'help' | 'daily' }
  | ({ readonly name: 'share'; readonly position?: Game | undefined } & OfGame)
  | { readonly name: 'show-me'; readonly lesson: Lesson }
  | { readonly name: 'import' | 'backup'; readonly input?: string | File };

/** A screen or a dialog that lies over the game. Its `key` is its own while it stays open. */
export type Layer = (Screen | Dialog) & { readonly key: number };

/** A notice of the page's own, beside the controller's. */
export interface Message {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Whether it stays when the player goes on with the game. */
  readonly lasts?: boolean;
}

export interface ViewState {
  /** From the lowest to the topmost. Each is a step in the browser's history. */
  readonly layers: readonly Layer[];
  readonly screen: (Screen & Layer) | typeof PLAY;
  readonly dialog: (Dialog & Layer) | undefined;
  readonly messages: readonly Message[];
}

/** What is on show, apart from the game. Every function works unbound. */
export interface View extends Observable<ViewState> {
  show(screen: Screen): void;
  open(dialog: Dialog): void;
  /** Closes the topmost layer. */
  close(): void;
  /** Closes every layer but the adviser. */
  showGame(): void;
  /** Notes how far an open screen has come, for a reload to find. */
  amend(screen: Screen): void;
  setLayers(layers: readonly Layer[]): void;
  tell(message: Message): void;
  dismiss(unwanted: (message: Message) => boolean): void;
}

const SCREENS: readonly string[] = [
  'adviser',
  'explore',
  'progress',
  'editor',
  'review',
  'practice',
  'learn',
  'tutorials',
  'endgames',
  'drill',
] satisfies Screen['name'][];
/** Only ways to somewhere else, so Back does not return to them. */
const PASSAGES: readonly string[] = ['menu', 'import'] satisfies Dialog['name'][];
const PLAY = { name: 'play', key: 0 } as const;

export const isScreen = (layer: Layer): layer is Screen & Layer => SCREENS.includes(layer.name);

export const isAdviser = ({ name }: Layer): boolean => name === 'adviser';

export function layerOf(what: Screen | Dialog): Layer {
  return { ...what, key: Math.random() };
}

export function createView(): View {
  const { getState, subscribe, update } = createObservable<ViewState>({
    layers: [],
    screen: PLAY,
    dialog: undefined,
    messages: [],
  });

  function setLayers(layers: readonly Layer[]): void {
    const top = layers.at(-1);
    const dialog = top && !isScreen(top) ? top : undefined;
    update({ layers, screen: layers.findLast(isScreen) ?? PLAY, dialog });
  }

  function add(what: Screen | Dialog): void {
    const { layers } = getState();
    const top = layers.at(-1)?.name ?? '';
    const replaces = top === what.name || PASSAGES.includes(top);
    setLayers([...(replaces ? layers.slice(0, -1) : layers), layerOf(what)]);
  }

  return {
    getState,
    subscribe,
    show: add,
    open: add,
    close: () => setLayers(getState().layers.slice(0, -1)),
    showGame: () => setLayers(getState().layers.filter(isAdviser)),
    amend(screen) {
      const { layers } = getState();
      const at = layers.findLastIndex(({ name }) => name === screen.name);
      if (at >= 0) setLayers(layers.with(at, { ...screen, key: layers[at].key }));
    },
    setLayers,
    tell: (message) =>
      update({
        messages: [message, ...getState().messages.filter(({ text }) => text !== message.text)],
      }),
    dismiss(unwanted) {
      const { messages } = getState();
      if (messages.some(unwanted))
        update({ messages: messages.filter((message) => !unwanted(message)) });
    },
  };
}

/** A browser remembers a failed import until the page is loaded again. */
export function offerReload(text: string, run = (): void => location.reload()): Message {
  return { text, action: { label: commonText.reload(), run }, lasts: true };
}
