"""Times random steps through KibitzVectorEnv, and through the same rules written in numpy.

Arguments: the number of games, the steps in a run, the runs, and then the kibitz command.
Prints, for each of the two, its best run's steps a second on the clock and its points a step.
"""

import json
import sys
import time

import numpy as np

from kibitz_env import KibitzVectorEnv

CELLS = np.arange(16).reshape(4, 4)
# By action: the cells in an order that makes its move one to the left.
ORDERS = np.array([CELLS.T, CELLS[:, ::-1], CELLS[::-1].T, CELLS]).reshape(4, 16)
UNDO = ORDERS.argsort(axis=1)


def slide_left(row: int) -> tuple[list[int], int]:
    tiles = [tile for shift in (0, 4, 8, 12) if (tile := row >> shift & 15)]
    slid, points = [], 0
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile = tiles.pop(0) + 1
            points += 2**tile
        slid.append(tile)
    return slid + [0] * (4 - len(slid)), points


ROWS = [slide_left(row) for row in range(2**16)]
SLID = np.array([slid for slid, _ in ROWS], np.uint8)
POINTS = np.array([points for _, points in ROWS], np.float64)
CHANGES = (SLID != (np.arange(2**16)[:, None] >> [0, 4, 8, 12] & 15)).any(axis=1)


def rows_of(cells: np.ndarray) -> np.ndarray:
    return cells[..., 0::4] | cells[..., 1::4] << 4 | cells[..., 2::4] << 8 | cells[..., 3::4] << 12


class NumpyGames:
    """4×4 games with a table for every row, and no loop over the games."""

    def __init__(self, count: int) -> None:
        self.random = np.random.default_rng(1)
        self.boards = np.zeros((count, 16), np.uint16)
        self.deal(np.arange(count))

    def deal(self, games: np.ndarray) -> None:
        self.boards[games] = 0
        self.spawn(games)
        self.spawn(games)

    def spawn(self, games: np.ndarray) -> None:
        gaps = (self.boards[games] == 0).cumsum(axis=1, dtype=np.int8)
        skipped = (self.random.random(len(games)) * gaps[:, -1]).astype(np.int8)
        cells = (gaps > skipped[:, None]).argmax(axis=1)
        self.boards[games, cells] = 1 + (self.random.random(len(games)) < 0.1)

    def masks(self, games: np.ndarray | slice) -> np.ndarray:
        return CHANGES[rows_of(self.boards[games][:, ORDERS])].any(axis=2)

    def step(self, actions: np.ndarray) -> tuple:
        rows = rows_of(np.take_along_axis(self.boards, ORDERS[actions], axis=1))
        slid = SLID.take(rows, axis=0).reshape(-1, 16)
        self.boards[:] = np.take_along_axis(slid, UNDO[actions], axis=1)
        self.spawn(np.flatnonzero(CHANGES[rows].any(axis=1)))
        masks = self.masks(slice(None))
        ended = ~masks.any(axis=1)
        games = np.flatnonzero(ended)
        self.deal(games)
        masks[games] = self.masks(games)
        return self.boards.copy(), POINTS[rows].sum(axis=1), ended, None, {"action_mask": masks}


count, steps, runs = map(int, sys.argv[1:4])
kibitz = KibitzVectorEnv(count, command=tuple(sys.argv[4:]), autoreset_mode="SameStep")
kibitz.reset(seed=1)
actions = np.random.default_rng(2).integers(4, size=(steps, count))
subjects = {"numpy": NumpyGames(count), "kibitz": kibitz}
figures = {name: {"rate": 0} for name in subjects}
for _ in range(runs):
    for name, games in subjects.items():
        start = time.perf_counter()
        points = sum(games.step(row)[1].sum() for row in actions)
        rate = max(figures[name]["rate"], actions.size / (time.perf_counter() - start))
        figures[name] = {"rate": rate, "points": points / actions.size}
print(json.dumps(figures))
