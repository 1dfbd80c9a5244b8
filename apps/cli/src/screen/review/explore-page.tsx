import { KibitzError, type Referee } from '@kibitz/engine';
import {
  boardText,
  type Chances,
  commonText,
  type Exploration,
  formatCount,
  type HintView,
  markingsOf,
  parsePlacement,
  type Solver,
  startExploring,
  viewHint,
} from '@kibitz/play';
import { Text } from 'ink';
import { Comparison, hintStatus, toggleHints } from '../game/comparison.tsx';
import type { Page, Screen } from '../page.ts';
import { directionOf } from '../parts/choices.ts';
import { Blank, Field, Heading } from '../parts/field.tsx';
import { aboveFooter, Frame, hints, problem, type Status } from '../parts/frame.tsx';
import { promptText, typeInto, wordsOf } from '../parts/prompt.ts';
import { Table } from '../parts/table.tsx';
import type { Key } from '../terminal/keys.ts';

const PANEL_HEIGHT = 11;
const QUESTION = 'New tile, as INDEX or INDEX 4, or nothing for chance:';

export interface Explorers {
  readonly screen: Screen;
  readonly engine: Referee;
  readonly solver: Solver;
  readonly chances: Chances;
}

/** Plays on from a position with every move's value in sight. No move is made in the game. */
export function explorePage(
  { screen, engine, solver, chances }: Explorers,
  start: Exploration,
): Page {
  const explorer = startExploring(engine, solver, start);
  const { getState } = explorer;
  explorer.subscribe(screen.redraw);
  let message: string | undefined;
  /** What has been typed for the tile of a move that waits. */
  let answer = '';

  function submit(): void {
    const [index, value = '2'] = wordsOf(answer);
    answer = '';
    try {
      explorer.supplyTile(
        index === undefined
          ? undefined
          : parsePlacement(index, value, getState().game.settings.size),
      );
    } catch (error) {
      if (!(error instanceof KibitzError)) throw error;
      message = 'Expected an empty cell’s index, then 2 or 4.';
    }
  }

  function type(key: Key): void {
    if (key === 'enter') submit();
    else if (key === 'escape') explorer.back();
    answer = getState().pending ? typeInto(answer, key) : '';
  }

  function copyCode(): void {
    const code = boardText(getState().game.board);
    // OSC 52. A terminal that does not allow it ignores it, so the code is printed too.
    process.stdout.write(`\x1b]52;c;${btoa(code)}\x07`);
    message = `Sent to the clipboard, if this terminal allows it: ${code}`;
  }

  const commands: Readonly<Record<Key, (() => void) | undefined>> = {
    u: explorer.back,
    t: () => explorer.chooseTile(getState().newTile === 'chance' ? 2 : 'chance'),
    c: copyCode,
    f: chances.toggle,
    escape: screen.back,
    z: screen.back,
    x: screen.quit,
  };

  function statusOf(hint: HintView | undefined): Status | undefined {
    if (getState().pending)
      return { text: [message, promptText(QUESTION, answer)].filter(Boolean).join('\n') };
    return (
      problem(message ?? getState().problem) ??
      (hint ? hintStatus(hint) : { text: commonText.thinking() })
    );
  }

  return {
    press(key) {
      message = undefined;
      const direction = directionOf(key);
      if (getState().pending) type(key);
      else if (!direction) commands[key]?.();
      else if (!explorer.move(direction)) message = commonText.blocked({ move: direction });
    },
    view(area) {
      const state = getState();
      const { game, pending, newTile } = state;
      const hint =
        state.hint && !pending ? viewHint(state.hint, chances.getState().whose) : undefined;
      const picture = pending
        ? { board: pending.board, marked: Number(wordsOf(answer)[0]), numbered: true }
        : {
            board: game.board,
            marked: game.lastStep?.tile.index,
            starred: markingsOf(state).cells,
          };
      const tiles = newTile === 'chance' ? 't choose tiles' : 't tiles by chance';
      const keys = pending
        ? hints('Enter done', 'Esc cancel')
        : hints(
            '←↑↓→ move',
            'u step back',
            tiles,
            'c copy code',
            'Esc return',
            ...toggleHints(hint?.toggle),
          );
      return (
        <Frame area={area} status={statusOf(hint)} keys={keys}>
          <Table
            room={aboveFooter(area)}
            picture={picture}
            panelHeight={PANEL_HEIGHT}
            panel={(width) => (
              <>
                <Heading>Exploring</Heading>
                <Text dimColor wrap="truncate">
                  Moves are not kept.
                </Text>
                <Field label={commonText.score()} value={formatCount(game.score)} />
                <Field label={commonText.moves()} value={formatCount(game.moveCount)} />
                <Field label="Tiles" value={newTile === 'chance' ? 'by chance' : 'you choose'} />
                <Blank />
                {hint && <Comparison hint={hint} width={width} />}
              </>
            )}
          />
        </Frame>
      );
    },
  };
}
