import { toGrid } from '../../board/grid.ts';
import { type FormationName, formationOf, twinWanted } from '../../evaluators/formation/names.ts';
import type { Game } from '../../game/types.ts';
import { isMarkedDown } from '../grades.ts';
import type { GradedMove } from '../types.ts';
import type { Endgame } from './types.ts';

function usualFormation(game: Game, from: number, to: number): FormationName {
  const counts = { block: 0, snake: 0, t: 0, other: 0 };
  let usual: FormationName = 'other';
  for (const { board } of game.turns(from, to)) {
    const name = formationOf(toGrid(board));
    if (++counts[name] > counts[usual]) usual = name;
  }
  return usual;
}

function endgameOf(game: Game, all: readonly GradedMove[], from: number, to: number): Endgame {
  const moves = all.slice(from, to);
  const [{ builds, buildsCost = 0 }] = moves;
  const { tile = 0, chance = 0 } = builds ?? {};
  const built = twinWanted(game.at(to).board) !== tile;
  const isUnderWay = !built && to === game.moveCount && game.status !== 'lost';
  const result = isUnderWay ? (moves.at(-1)?.builds?.chance ?? 0) : Number(built);

  const costOf = (at: number): number => moves[at].buildsCost ?? 0;
  const givenAway = [...moves.keys()].reduce((sum, at) => sum + costOf(at), 0);
  const misses = [...moves.keys()].filter((at) => isMarkedDown(moves[at].grade));
  const choices = moves.filter(({ anyMove }) => !anyMove).length;
  const worst = misses.sort((one, other) => costOf(other) - costOf(one)).at(0);
  return {
    from,
    to,
    tile,
    formation: usualFormation(game, from, to),
    built,
    matchRate: choices > 0 ? 1 - misses.length / choices : 1,
    chance: chance + buildsCost,
    givenAway,
    luck: result - chance - buildsCost + givenAway,
    isExact: moves.every(({ exact }, at) => exact || costOf(at) === 0),
    worstMiss: worst === undefined ? undefined : from + worst,
  };
}

const twinIn = ({ builds }: GradedMove): number | undefined =>
  builds?.first ? undefined : builds?.tile;

export function endgamesOf(game: Game, moves: readonly GradedMove[]): Endgame[] {
  const endgames: Endgame[] = [];
  for (let from = 0, to = 1; from < moves.length; from = to++) {
    const tile = twinIn(moves[from]);
    while (to < moves.length && twinIn(moves[to]) === tile) to++;
    if (tile) endgames.push(endgameOf(game, moves, from, to));
  }
  return endgames;
}
