import {
  describeSource,
  formatDelay,
  formatSize,
  type GameView,
  type HintView,
  kindText,
  type PlayState,
  tags,
  unusualRules,
} from '@kibitz/play';
import { Text } from 'ink';
import type { ReactNode } from 'react';
import { Blank, Field, Heading } from '../parts/field.tsx';
import { ACCENT } from '../theme.ts';
import { Comparison } from './comparison.tsx';

export const GAME_PANEL_HEIGHT = 17;

const WARNINGS = { on: 'on', waiting: 'not yet' } as const;

interface PanelProps {
  readonly state: PlayState;
  readonly view: GameView;
  readonly hint: HintView | undefined;
  readonly width: number;
}

export function GamePanel({
  state,
  view: { stats, warnings },
  hint,
  width,
}: PanelProps): ReactNode {
  const { game, settings, fallback, unsaved, advising } = state;
  const [bestLabel, best] = stats.best;
  return (
    <>
      <Heading>{advising ? 'Kibitz advises' : 'Kibitz'}</Heading>
      <Text wrap="truncate">
        {tags(formatSize(game.settings.size), kindText.rules({ rules: game.settings.rules }))}
      </Text>
      <Text dimColor wrap="truncate">
        {tags(game.assisted && kindText.assisted(), ...unusualRules(game.settings)) || ' '}
      </Text>
      <Text color={unsaved ? 'red' : ACCENT} wrap="truncate">
        {unsaved ? 'Not saved' : (describeSource(state.notes) ?? ' ')}
      </Text>
      <Field label={stats.score[0]} value={stats.score[1]} />
      <Field label={width > bestLabel.length + best.length ? bestLabel : 'Best*'} value={best} />
      {stats.goal ? <Field label={stats.goal[0]} value={stats.goal[1]} /> : <Blank />}
      <Field label="Move" value={stats.moves[1]} />
      <Blank />
      <Field label={fallback ? 'Stand-in' : 'AI level'} value={settings.level} />
      <Field label="Speed" value={formatDelay(settings.delay)} />
      {warnings === 'off' ? <Blank /> : <Field label="Warnings" value={WARNINGS[warnings]} />}
      {hint && <Comparison hint={hint} width={width} />}
    </>
  );
}
