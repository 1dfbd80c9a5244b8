import {
  DAYS_KEPT,
  describeResult,
  formatCount,
  formatSize,
  type GameSummary,
  kindText,
  tileLabel,
  unusualRules,
} from '@kibitz/play';
import { Text } from 'ink';
import { table } from '../../text/table.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { CARD_EXTRA_HEIGHT, Card } from '../parts/card.tsx';
import { directionOf } from '../parts/choices.ts';
import { FOOTER_HEIGHT, Frame, hints, problem, type Status } from '../parts/frame.tsx';
import { showReview } from '../review/show-review.ts';
import type { Key } from '../terminal/keys.ts';
import { ACCENT } from '../theme.ts';

const KEPT_KEYS = ['Enter reopen', 'v review', 'Del delete', 'Tab deleted', 'Esc back'];
const DELETED_KEYS = ['Enter bring back', 'Del erase for good', 'Tab your games', 'Esc back'];
const HEADINGS = ['Played', 'Game', 'Score ', 'Tile', 'Moves', 'State'];

export async function pastGamesPage(app: App): Promise<Page> {
  const { screen, controller } = app;
  let showsDeleted = false;
  let games = await controller.pastGames();
  let chosen = 0;
  let perPage = 1;
  let message: string | undefined;
  /** Those deleted on this page, which `u` brings back, the last first. */
  let justDeleted: string[] = [];
  let asksToErase = false;

  async function refresh(): Promise<void> {
    games = await (showsDeleted ? controller.deletedGames() : controller.pastGames());
    step(0);
  }

  function step(by: number): void {
    chosen = Math.max(0, Math.min(games.length - 1, chosen + by));
  }

  function bringBack(id: string): Promise<void> {
    controller.undeleteGame(id);
    justDeleted = justDeleted.filter((other) => other !== id);
    message = 'It is back among your games.';
    return refresh();
  }

  /** A game that cannot be read has been set aside, and a notice says so. */
  async function actOnKept(game: GameSummary, key: Key): Promise<void> {
    if (key === 'enter') {
      if (await controller.reopen(game.id)) return screen.back();
    } else if (key === 'v') {
      const whole = await controller.loadGame(game.id);
      if (whole) return showReview(app, whole, game.id, screen.back);
    } else if (key === 'delete') {
      if (game.id === controller.getState().gameId && !controller.wouldKeep()) {
        message = 'This game has not begun, so there is nothing to delete.';
        return;
      }
      controller.deleteGame(game);
      justDeleted.push(game.id);
      message = `Deleted. Press u to bring it back, or find it under Tab for ${DAYS_KEPT} days.`;
    } else return;
    await refresh();
  }

  async function actOnDeleted({ id }: GameSummary, key: Key, confirmed: boolean): Promise<void> {
    if (key === 'enter') return bringBack(id);
    asksToErase = key === 'delete';
    if (asksToErase) message = 'Erase this game for good? Press y to erase it.';
    if (!confirmed) return;
    await controller.eraseGames([id]);
    justDeleted = justDeleted.filter((other) => other !== id);
    await refresh();
  }

  function cells(game: GameSummary): string[] {
    const spawner = game.spawner === 'random' ? '' : ` ${game.spawner}`;
    return [
      localTime(game.savedAt),
      `${formatSize(game.size)} ${kindText.rules({ rules: game.rules })}${spawner}`,
      formatCount(game.score) + (game.assisted ? '*' : ' '),
      tileLabel(game.maxTile, 6),
      formatCount(game.moveCount),
      game.id === controller.getState().gameId ? 'current' : (describeResult(game) ?? 'open'),
    ];
  }

  function status(): Status | undefined {
    const game = games.at(chosen);
    const rules = game && unusualRules({ ...game, spawner: 'random' }).join(' · ');
    return (
      problem(controller.getState().notices[0]?.text ?? message) ??
      (game && { text: [rules, app.fileOf(game.id)].filter(Boolean).join(' · ') })
    );
  }

  return {
    press(pressed) {
      // The key that a Mac labels "delete" sends a backspace.
      const key = pressed === 'backspace' ? 'delete' : pressed;
      const [notice] = controller.getState().notices;
      if (notice) controller.dismiss(notice);
      const confirmed = asksToErase && key === 'y';
      asksToErase = false;
      message = undefined;
      if (key === 'x') return screen.quit();
      if (key === 'escape' || key === 'g') return screen.back();
      if (key === 'tab') {
        showsDeleted = !showsDeleted;
        chosen = 0;
        return refresh();
      }
      const last = justDeleted.at(-1);
      if (key === 'u' && last) return bringBack(last);
      const all = games.length;
      const steps = { up: -1, down: 1, left: -perPage, right: perPage, home: -all, end: all };
      const paging: Record<string, number> = { ...steps, pageup: -perPage, pagedown: perPage };
      step(paging[directionOf(key) ?? key] ?? 0);
      const game = games.at(chosen);
      return game && (showsDeleted ? actOnDeleted(game, key, confirmed) : actOnKept(game, key));
    },
    view(area) {
      // A line for the headings, and one for a long path.
      perPage = Math.max(1, area.height - FOOTER_HEIGHT - CARD_EXTRA_HEIGHT - 2);
      const first = chosen - (chosen % perPage);
      const shown = games.slice(first, first + perPage);
      const [headings, ...lines] = table([HEADINGS, ...shown.map(cells)]);
      const count = games.length ? `${chosen + 1} of ${formatCount(games.length)}` : 'none';
      const title = showsDeleted ? `Deleted games, kept for ${DAYS_KEPT} days` : 'Your games';
      const keys = hints(...(showsDeleted ? DELETED_KEYS : KEPT_KEYS), '* with help', '↑↓ choose');
      return (
        <Frame area={area} keys={keys} status={status()}>
          <Card area={area} title={`${title}: ${count}`}>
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
