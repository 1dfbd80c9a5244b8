import { ARROWS, type Lesson, lineText, type Solver, startShowMe, systemClock } from '@kibitz/play';
import type { Page, Screen } from '../page.ts';
import { directionOf } from '../parts/choices.ts';
import { Blank, Field, Heading } from '../parts/field.tsx';
import { aboveFooter, Frame, hints } from '../parts/frame.tsx';
import { Paragraph } from '../parts/paragraph.tsx';
import { Table } from '../parts/table.tsx';
import type { Key } from '../terminal/keys.ts';
import { ACCENT } from '../theme.ts';

const PANEL_HEIGHT = 12;
const KEYS = hints('←→ step', '↑ the better move', '↓ the move played', 'Esc back');

/** Plays on from the better move and from the one played. The game is not touched. */
export function showMePage(screen: Screen, solver: Solver, lesson: Lesson): Page {
  const showMe = startShowMe(lesson, solver, systemClock);
  showMe.subscribe(screen.redraw);
  const commands: Readonly<Record<Key, (() => void) | undefined>> = {
    left: () => showMe.step(-1),
    right: () => showMe.step(1),
    up: () => showMe.show('best'),
    down: () => showMe.show('played'),
    escape: screen.back,
    m: screen.back,
    x: screen.quit,
  };

  return {
    press: (key) => commands[directionOf(key) ?? key]?.(),
    view(area) {
      const { side, board, last, next, caption } = showMe.getState();
      return (
        <Frame area={area} status={{ text: caption }} keys={KEYS}>
          <Table
            room={aboveFooter(area)}
            picture={{ board, marked: last?.tile.index }}
            panelHeight={PANEL_HEIGHT}
            panel={(width) => (
              <>
                <Heading>Show me</Heading>
                <Field
                  label={side === 'best' ? 'Better' : 'Played'}
                  value={`${ARROWS[lesson[side]]} ${lesson[side]}`}
                  colour={side === 'best' ? ACCENT : 'yellow'}
                />
                <Field label="Next" value={next ? `${ARROWS[next]} ${next}` : ''} />
                <Blank />
                <Paragraph width={width} dimColor>
                  {lineText.typical()}
                </Paragraph>
              </>
            )}
          />
        </Frame>
      );
    },
    close: showMe.close,
  };
}
