import { ARROWS, type DrillAction, type DrillState, GRADE_MARKS } from '@kibitz/play';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { GRADE_COLOURS } from '../../review/paint.ts';
import { Card, cardWidth } from '../parts/card.tsx';
import { Blank, Field, Heading } from '../parts/field.tsx';
import { aboveFooter, Frame, hints, type KeyHint, type Status } from '../parts/frame.tsx';
import { Paragraph } from '../parts/paragraph.tsx';
import { Table, tableScale } from '../parts/table.tsx';
import type { Area } from '../terminal/display.ts';

const PANEL_HEIGHT = 12;

interface Props {
  readonly area: Area;
  readonly state: DrillState;
  readonly actions: readonly DrillAction[];
  readonly warning: Status | undefined;
}

/** The coach's words may take a third line. */
function roomIn(area: Area): Area {
  return aboveFooter({ ...area, height: area.height - 1 });
}

export function showsBoard({ game }: DrillState, area: Area): boolean {
  return !game || tableScale(game.settings.size, roomIn(area)) !== undefined;
}

export function DrillView({ area, state, actions, warning }: Props): ReactNode {
  const { title, text, stats = [], game, awaitsMove, grade } = state;
  const keys = [
    ...(awaitsMove ? hints('←↑↓→ move') : []),
    ...actions.map(
      ({ key, label }): KeyHint => [key === 'enter' ? 'Enter' : key, label.toLowerCase()],
    ),
    ...hints('Esc back', 'x leave'),
  ];
  const fields = stats.map(([label, value]) => <Field key={label} label={label} value={value} />);
  if (!game) {
    return (
      <Frame area={area} status={warning} keys={keys}>
        <Card area={area} title={title}>
          <Paragraph width={cardWidth(area)}>{text}</Paragraph>
          <Box flexDirection="column" width={20} marginTop={fields.length && 1}>
            {fields}
          </Box>
        </Card>
      </Frame>
    );
  }
  return (
    <Frame
      area={area}
      status={
        warning
          ? { ...warning, text: `${warning.text} ${text}` }
          : { text, colour: grade && GRADE_COLOURS[grade] }
      }
      keys={keys}
    >
      <Table
        room={roomIn(area)}
        picture={{ board: game.board, marked: game.lastStep?.tile.index, starred: state.cells }}
        panelHeight={PANEL_HEIGHT}
        panel={() => (
          <>
            <Heading>{title}</Heading>
            <Blank />
            {fields}
            <Blank />
            <Text dimColor>{state.values?.caption}</Text>
            {state.values?.moves.map(({ direction, grade, label }) => (
              <Field
                key={direction}
                label={`${ARROWS[direction]} ${direction} ${GRADE_MARKS[grade]}`}
                value={label}
                colour={GRADE_COLOURS[grade]}
              />
            ))}
          </>
        )}
      />
    </Frame>
  );
}
