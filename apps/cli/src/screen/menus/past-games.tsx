import { formatCount, formatSize, type GameSummary, tileLabel } from '@kibitz/play';
import { Text } from 'ink';
import { table } from '../../text/table.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { CARD_EXTRA_HEIGHT, Card } from '../parts/card.tsx';
import { directionOf } from '../parts/choices.ts';
import { FOOTER_HEIGHT, Frame, type KeyHint, problem } from '../parts/frame.tsx';
import { openReview } from '../review/open-review.ts';
import { ACCENT } from '../theme.ts';

const KEYS: readonly KeyHint[] = [
  ['↑↓', 'choose'],
  ['Enter', 'reopen'],
  ['v', 'review'],
  ['Esc', 'back'],
  ['*', 'marks an assisted game'],
];
const HEADINGS = ['Played', 'Game', 'Score ', 'Tile', 'Moves', 'State'];
const STATES = { playing: 'open', won: 'won', lost: 'lost' } as const;

export async function pastGamesPage(app: App): Promise<Page> {
  const { screen, controller } = app;
  let games = await controller.pastGames();
  let chosen = 0;
  let perPage = 1;

  /** A game that cannot be read has been set aside, and a notice says so. */
  async function refresh(): Promise<void> {
    games = await controller.pastGames();
    step(0);
  }

  async function reopen({ id }: GameSummary): Promise<void> {
    if (await controller.reopen(id)) screen.back();
    else await refresh();
  }

  async function review({ id }: GameSummary): Promise<void> {
    const game = await controller.loadGame(id);
    if (game) openReview(app, game, screen.back);
    else await refresh();
  }

  function step(by: number): void {
    chosen = Math.max(0, Math.min(games.length - 1, chosen + by));
  }

  function cells(game: GameSummary): string[] {
    const spawner = game.spawner === 'random' ? '' : ` ${game.spawner}`;
    return [
      localTime(game.savedAt),
      `${formatSize(game.size)} ${game.rules}${spawner}`,
      formatCount(game.score) + (game.assisted ? '*' : ' '),
      tileLabel(game.maxTile, 6),
      formatCount(game.moveCount),
      game.id === controller.getState().gameId ? 'current' : STATES[game.status],
    ];
  }

  return {
    press(key) {
      const [notice] = controller.getState().notices;
      if (notice) controller.dismiss(notice);
      if (key === 'x') return screen.quit();
      if (key === 'escape' || key === 'g' || games.length === 0) return screen.back();
      if (key === 'enter') return reopen(games[chosen]);
      if (key === 'v') return review(games[chosen]);
      const all = games.length;
      const steps = { up: -1, down: 1, left: -perPage, right: perPage, home: -all, end: all };
      const paging: Record<string, number> = { ...steps, pageup: -perPage, pagedown: perPage };
      return step(paging[directionOf(key) ?? key] ?? 0);
    },
    view(area) {
      // A line for the headings, and one for a long path.
      perPage = Math.max(1, area.height - FOOTER_HEIGHT - CARD_EXTRA_HEIGHT - 2);
      const first = chosen - (chosen % perPage);
      const shown = games.slice(first, first + perPage);
      const [headings, ...lines] = table([HEADINGS, ...shown.map(cells)]);
      const status =
        problem(controller.getState().notices[0]?.text) ??
        (games[chosen] && { text: app.fileOf(games[chosen].id) });
      const count = games.length ? `${chosen + 1} of ${formatCount(games.length)}` : 'none yet';
      return (
        <Frame area={area} keys={KEYS} status={status}>
          <Card area={area} title={`Your games: ${count}`}>
            <Text dimColor wrap="truncate">{`  ${headings}`}</Text>
            {shown.map(({ id }, index) => {
              const here = first + index === chosen;
              return (
                <Text key={id} bold={here} color={here ? ACCENT : undefined} wrap="truncate">
                  {`${here ? '›' : ' '} ${lines[index]}`}
                </Text>
              );
            })}
          </Card>
        </Frame>
      );
    },
  };
}

/** `2026-03-14 09:26`. */
function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}
