import { describeKind, formatCount, type OpenInput, openInput } from '@kibitz/play';
import { Text } from 'ink';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { Blank, Field, Heading } from '../parts/field.tsx';
import { aboveFooter, Frame, hints, problem } from '../parts/frame.tsx';
import { Table } from '../parts/table.tsx';

const PANEL_HEIGHT = 5;

/**
 * Shows the board or game in a paste, and asks before it is opened. Gives the reason where there is
 * none. `onOpen` closes anything between the offer and the board.
 */
export function offerPaste(app: App, text: string, onOpen: () => void): string | undefined {
  const input = openInput(app.engine, app.controller, text);
  if (input.problem === undefined) app.screen.open(pastedPage(app, input, onOpen));
  else if (input.readings.length !== 1) return `The paste cannot be opened: ${input.problem}.`;
  else {
    const [{ label, opened }] = input.readings;
    const assumptions = [`As it stands, ${input.problem}. ${label}, it is this.`];
    app.screen.open(pastedPage(app, { ...opened, assumptions }, onOpen));
  }
  return undefined;
}

function pastedPage(app: App, input: OpenInput, onOpen: () => void): Page {
  const { game } = input;
  const { screen, controller } = app;
  const what = game.moveCount > 0 ? 'game' : 'board';
  const question = [
    ...input.assumptions,
    `Open this ${what}? Any game that you have begun is kept.`,
  ].join(' ');
  /** Why a further paste was not offered. */
  let refusal: string | undefined;

  async function open(): Promise<void> {
    if (controller.getState().advising) input.advise();
    else await input.play();
    screen.back();
    onOpen();
  }

  return {
    press(key) {
      if (key === 'enter') return open();
      if (key === 'escape') screen.back();
      else if (key === 'x') screen.quit();
    },
    paste(text) {
      refusal = offerPaste(app, text, () => {
        screen.back();
        onOpen();
      });
    },
    view: (area) => (
      <Frame
        area={area}
        status={problem(refusal) ?? { text: question }}
        keys={hints('Enter open', 'Esc cancel', 'x leave')}
      >
        <Table
          room={aboveFooter(area)}
          picture={{ board: game.board, marked: undefined }}
          panelHeight={PANEL_HEIGHT}
          panel={() => (
            <>
              <Heading>{`A pasted ${what}`}</Heading>
              <Text wrap="truncate">{describeKind({ ...game.settings, assisted: false })}</Text>
              <Blank />
              <Field label="Score" value={formatCount(game.score)} />
              <Field label="Moves" value={formatCount(game.moveCount)} />
            </>
          )}
        />
      </Frame>
    ),
  };
}
