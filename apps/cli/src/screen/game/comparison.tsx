import { ARROWS, formatChance, type HintView, sentences } from '@kibitz/play';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { Field } from '../parts/field.tsx';
import type { Status } from '../parts/frame.tsx';
import { ACCENT } from '../theme.ts';

/** The room that a move's arrow and name take, and that its risk does. */
const NAME_WIDTH = 8;
const RISK_WIDTH = 5;

/** Every legal move of a hint, with its figure. */
export function Comparison({
  hint: { rows, heading },
  width,
}: {
  readonly hint: HintView;
  readonly width: number;
}): ReactNode {
  const risky = rows.some(({ risk }) => risk > 0);
  const columns = (figure = '', risk = ''): string =>
    figure + (risky ? risk.padStart(RISK_WIDTH) : '');
  const values = rows.map(({ figure, risk }) => columns(figure, formatChance(risk)));
  const hasRoom = values.every(({ length }) => length + NAME_WIDTH <= width);
  return (
    <>
      <Box justifyContent="flex-end">
        <Text dimColor wrap="truncate">
          {columns(heading, 'risk') || ' '}
        </Text>
      </Box>
      {rows.map(({ direction, name }, rank) => (
        <Field
          key={direction}
          label={hasRoom ? `${ARROWS[direction]} ${name}` : ARROWS[direction]}
          value={values[rank]}
          colour={rank === 0 ? ACCENT : undefined}
        />
      ))}
    </>
  );
}

export function hintStatus({ rows, text, outlook }: HintView): Status {
  const arrow = rows.length > 0 && ARROWS[rows[0].direction];
  return { text: sentences('Hint:', arrow, text, outlook), colour: ACCENT };
}

/** The key that shows the other chance, where there are two. */
export function toggleHints(toggle: string | undefined): string[] {
  return toggle ? [`f ${toggle[0].toLowerCase()}${toggle.slice(1)}`] : [];
}
