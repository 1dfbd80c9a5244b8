import * as v from 'valibot';
import { type Findings, findings } from '../library/findings.ts';
import { ORIGINS, type Origin } from '../model/own-play.ts';
import type { Day, GameKind, GameProgress } from '../model/types.ts';
import { day, type Format, gameKind, time } from '../store/format.ts';

/** All that progress and the daily deal need to know of a game. */
export interface LedgerGame extends Omit<GameProgress, keyof GameKind> {
  readonly id: string;
  readonly savedAt: number;
  readonly kind: GameKind;
  readonly origin: Origin;
  readonly ownMoveCount: number;
  readonly daily: Day | undefined;
  readonly findings: Findings | undefined;
}

/** Values go by place, and kinds by number, since there may be thousands of games. */
const row = v.tuple([
  v.string(),
  time,
  v.number(),
  v.picklist(ORIGINS),
  v.picklist(['playing', 'won', 'lost']),
  v.number(),
  v.number(),
  v.number(),
  v.number(),
  v.nullable(day),
  v.nullable(findings),
]);

interface StoredLedger {
  readonly kinds: readonly GameKind[];
  readonly games: readonly v.InferOutput<typeof row>[];
}

export const LEDGER: Format<StoredLedger> = {
  title: 'The summary of your games',
  versions: [
    v.pipe(
      v.object({ kinds: v.array(v.object(gameKind)), games: v.array(row) }),
      v.forward(
        v.check(({ kinds, games }) => games.every(([, , kind]) => kind in kinds)),
        ['kinds'],
      ),
    ),
  ],
};

const knownKinds = new Map<string, GameKind>();

/** One object for each kind, so that thousands of games can be told apart by identity. */
export function sharedKind({ rules, size, spawner, assisted, fourRate, goal }: GameKind): GameKind {
  const kind = { rules, size, spawner, assisted, fourRate, goal };
  const key = JSON.stringify(kind);
  const shared = knownKinds.get(key) ?? kind;
  knownKinds.set(key, shared);
  return shared;
}

export function ledgerOf(all: readonly LedgerGame[]): StoredLedger {
  const kinds = [...new Set(all.map(({ kind }) => kind))];
  return {
    kinds,
    games: all.map((game) => [
      game.id,
      game.savedAt,
      kinds.indexOf(game.kind),
      game.origin,
      game.status,
      game.score,
      game.maxTile,
      game.moveCount,
      game.ownMoveCount,
      game.daily ?? null,
      game.findings ?? null,
    ]),
  };
}

export function gamesIn({ kinds, games }: StoredLedger): LedgerGame[] {
  const shared = kinds.map(sharedKind);
  return games.map((game) => ({
    id: game[0],
    savedAt: game[1],
    kind: shared[game[2]],
    origin: game[3],
    status: game[4],
    score: game[5],
    maxTile: game[6],
    moveCount: game[7],
    ownMoveCount: game[8],
    daily: game[9] ?? undefined,
    findings: game[10] ?? undefined,
  }));
}
