import type { Analysis } from '@kibitz/engine';
import {
  ARROWS,
  describeSource,
  formatChance,
  formatCount,
  formatDelay,
  formatOdds,
  formatSize,
  type PlayState,
  tileLabel,
  unusualRules,
} from '@kibitz/play';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { Blank, Field, Heading } from '../parts/field.tsx';
import { ACCENT } from '../theme.ts';

export const GAME_PANEL_HEIGHT = 17;
/** From this width on, a move's name fits beside its chance and its risk. */
const WIDE = 23;

interface PanelProps {
  readonly state: PlayState;
  readonly width: number;
}

export function GamePanel({ state, width }: PanelProps): ReactNode {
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
      {hint && !state.pending && <Comparison hint={hint} wide={width >= WIDE} />}
    </>
  );
}

function Comparison({ hint, wide }: { hint: Analysis; wide: boolean }): ReactNode {
  const risky = hint.moves.some(({ risk }) => risk > 0);
  const columns = (chance: string, risk: string): string =>
    risky ? `${chance} ${risk.padStart(wide ? 5 : 4)}` : chance;
  return (
    <>
      <Box justifyContent="flex-end">
        <Text dimColor>
          {columns(`${wide || !risky ? 'to reach' : 'to'} ${tileLabel(hint.target, 6)}`, 'risk')}
        </Text>
      </Box>
      {hint.moves.map(({ direction, reach, risk }, rank) => (
        <Field
          key={direction}
          label={wide || !risky ? `${ARROWS[direction]} ${direction}` : ARROWS[direction]}
          value={columns(formatOdds(reach), formatChance(risk))}
          colour={rank === 0 ? ACCENT : undefined}
        />
      ))}
    </>
  );
}
