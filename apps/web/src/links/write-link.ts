import { defaultGoal, type Game, type GameSettings, type Referee, RULE_SETS } from '@kibitz/engine';
import { boardText } from '@kibitz/play';

type Fields = Readonly<Record<string, string | number | false>>;

/** The fragment for a game's present position, under the same rules. */
export function positionLink({ board, settings }: Game): string {
  return fragment({ board: boardText(board), ...ruleFields(settings) });
}

/** The fragment for a game's start: the same moves then bring the same tiles. */
export function seedLink(game: Game, engine: Referee): string {
  const { settings } = game;
  const opening = boardText(game.at(0).board);
  const dealt = opening === boardText(engine.newGame(settings).board);
  return fragment({
    seed: settings.seed,
    ...(dealt ? { size: `${settings.size.rows}x${settings.size.cols}` } : { board: opening }),
    ...ruleFields(settings),
  });
}

/** Only what differs from the defaults. */
function ruleFields({ rules, size, goal, fourRate, spawner }: GameSettings): Fields {
  return {
    rules: rules !== '2048' && rules,
    spawner: spawner !== 'random' && spawner,
    fours: fourRate !== RULE_SETS[rules].fourRate && fourRate,
    goal: goal !== defaultGoal(rules, size) && (goal ?? 'none'),
  };
}

function fragment(fields: Fields): string {
  const given = Object.entries(fields).filter(([, value]) => value !== false);
  return `#${given.map(([name, value]) => `${name}=${value}`).join('&')}`;
}
