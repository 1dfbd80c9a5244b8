"""Learns 2048 by temporal differences with numpy, and then has the coach grade its moves.

python agent.py [STEPS]
"""

import sys
from collections import Counter

import numpy as np

from kibitz_env import KibitzVectorEnv

GAMES, RATE = 256, 0.1
CELLS = np.arange(16).reshape(4, 4)
# A board's value is a sum of weights: one for each row, column and 2×2 square, by its four tiles.
SQUARES = [CELLS[y : y + 2, x : x + 2].ravel() for y in range(3) for x in range(3)]
TUPLES = np.array([*CELLS, *CELLS.T, *SQUARES])
weights = np.zeros(len(TUPLES) * 16**4)


def features(boards: np.ndarray) -> np.ndarray:
    tiles = np.minimum(boards.reshape(*boards.shape[:-2], 16), 15)
    return tiles[..., TUPLES] @ 16 ** np.arange(4) + np.arange(len(TUPLES)) * 16**4


def choose(env: KibitzVectorEnv) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each game's best action, the points expected from it on, and its afterstate's features."""
    boards, rewards = env.afterstates()
    seen = features(boards)
    values = np.where(env.action_masks(), rewards + weights[seen].sum(-1), -np.inf)
    actions = values.argmax(1)
    return actions, values.max(1), seen[np.arange(GAMES), actions]


def learn(seen: np.ndarray, targets: np.ndarray) -> None:
    errors = targets - weights[seen].sum(-1)
    # Where several games share a weight, one of them moves it. Their sum would overshoot.
    weights[seen] += RATE / len(TUPLES) * errors[:, None]


env = KibitzVectorEnv(GAMES)
env.reset(seed=1)
steps, scores = int(sys.argv[1]) if len(sys.argv) > 1 else 40_000, []
actions, _, seen = choose(env)
playing = np.ones(GAMES, bool)
for step in range(1, steps + 1):
    _, _, ended, _, info = env.step(actions)
    actions, values, next_seen = choose(env)
    learn(seen[playing], np.where(ended, 0, values)[playing])
    # The step after a game's last only deals the next game, and teaches nothing.
    seen, playing = next_seen, ~ended
    scores.extend(info["score"][ended])
    if step % max(steps // 4, 1) == 0 and scores:
        print(f"{step * GAMES} moves: mean score {np.mean(scores):.0f} in {len(scores)} games")
        scores.clear()

best, _ = env.advise()
agrees = (actions == best)[playing]
print(f"It plays the AI's move on {agrees.mean():.0%} of {len(agrees)} boards.")
grades = Counter(verdict.get("grade") for verdict in env.grade(actions) if verdict)
print("Grades:", dict(grades.most_common()))
env.close()
