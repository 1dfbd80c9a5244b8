import type { Analysis } from '@kibitz/engine';
import {
  ARROWS,
  describeSource,
  formatChance,
  formatCount,
  formatDelay,
  formatSize,
  labelOdds,
  listOdds,
  type PlayState,
  tileLabel,
  unusualRules,
  type Whose,
} from '@kibitz/play';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { Blank, Field, Heading } from '../parts/field.tsx';
import { ACCENT } from '../theme.ts';

export const GAME_PANEL_HEIGHT = 17;
/** The room that a move's arrow and name take, and that its risk does. */
const NAME_WIDTH = 8;
const RISK_WIDTH = 5;

interface PanelProps {
  readonly state: PlayState;
  readonly whose: Whose;
  readonly width: number;
}

export function GamePanel({ state, whose, width }: PanelProps): ReactNode {
  const { game, best, settings, hint, fallback, unsaved, advising } = state;
  const { size, rules } = game.settings;
  const tags = [game.assisted && 'assisted', ...unusualRules(game.settings)];
  const assistedBest = width > 13 + formatCount(best).length ? 'Assisted best' : 'Best*';
  return (
    <>
      <Heading>{advising ? 'Kibitz advises' : 'Kibitz'}</Heading>
      <Text wrap="truncate">{`${formatSize(size)} · ${rules}`}</Text>
      <Text dimColor wrap="truncate">
        {tags.filter(Boolean).join(' · ') || ' '}
      </Text>
      <Text color={unsaved ? 'red' : ACCENT} wrap="truncate">
        {unsaved ? 'Not saved' : (describeSource(state.notes) ?? ' ')}
      </Text>
      <Field label="Score" value={formatCount(game.score)} />
      <Field label={game.assisted ? assistedBest : 'Best'} value={formatCount(best)} />
      <Field label="Goal" value={game.goal ? tileLabel(game.goal, width - 5) : 'none'} />
      <Field label="Move" value={formatCount(game.moveCount)} />
      <Blank />
      <Field label={fallback ? 'Stand-in' : 'AI level'} value={settings.level} />
      <Field label="Speed" value={formatDelay(settings.delay)} />
      <Blank />
      {hint && !state.pending && <Comparison hint={hint} whose={whose} width={width} />}
    </>
  );
}

function Comparison({
  hint,
  whose,
  width,
}: Omit<PanelProps, 'state'> & { hint: Analysis }): ReactNode {
  const list = listOdds(hint, whose);
  const risky = hint.moves.some(({ risk }) => risk > 0);
  const columns = (chance = '', risk = ''): string =>
    chance + (risky ? risk.padStart(RISK_WIDTH) : '');
  const values = hint.moves.map(({ risk }, rank) =>
    columns(list && labelOdds(list.odds[rank]), formatChance(risk)),
  );
  const hasRoom = values.every(({ length }) => length + NAME_WIDTH <= width);
  return (
    <>
      <Box justifyContent="flex-end">
        <Text dimColor wrap="truncate">
          {columns(list?.heading, 'risk') || ' '}
        </Text>
      </Box>
      {hint.moves.map(({ direction }, rank) => (
        <Field
          key={direction}
          label={hasRoom ? `${ARROWS[direction]} ${direction}` : ARROWS[direction]}
          value={values[rank]}
          colour={rank === 0 ? ACCENT : undefined}
        />
      ))}
    </>
  );
}
