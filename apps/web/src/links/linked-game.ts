import { type Assumption, type Game, type Referee, readLink } from '@kibitz/engine';
import { describeAssumption, describeRefusal, linkText, offerText, playable } from '@kibitz/play';
import type { Services } from '../app/services.ts';
import type { View } from '../app/view.ts';
export interface LinkedGame {
  readonly game: Game;
  /** Once it is on the board: says what it is, and where the player's own game went. */
  explain(services: Services): Promise<void>;
}

export function linkedGame(engine: Referee, view: View, link: string): LinkedGame | undefined {
  try {
    const { assumed = [], ...options } = readLink(link) ?? {};
    if (Object.keys(options).length === 0) return undefined;
    const game = playable(engine.newGame(options));
    return { game, explain: (services) => explain(services, link, assumed) };
  } catch (error) {
    view.tell({ text: linkText.refused({ cause: describeRefusal(error) }) });
    return undefined;
  }
}

async function explain(
  { controller, view }: Services,
  link: string,
  assumed: readonly Assumption[],
): Promise<void> {
  const { notes, revision } = controller.getState();
  const date = /daily(?:=|%3D)([\d-]+)/i.exec(link)?.[1];
  if (date && !notes.daily) view.tell({ text: linkText.otherDay({ date }) });
  for (const assumption of assumed) view.tell({ text: describeAssumption(assumption) });

  const games = await controller.pastGames();
  const own = games.find(({ id }) => id !== controller.getState().gameId);
  if (
    own?.status !== 'playing' ||
    own.moveCount === 0 ||
    revision !== controller.getState().revision
  )
    return;
  const message = {
    text: linkText.replaced(),
    action: { label: offerText.resume(), run: () => controller.reopen(own.id) },
  };
  view.tell(message);
  // It is about the board, and has no place on another screen.
  const unsubscribe = view.subscribe(() => {
    if (view.getState().screen.name === 'play') return;
    unsubscribe();
    view.dismiss((other) => other === message);
  });
}
