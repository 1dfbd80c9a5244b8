"""Gymnasium environments for 2048, played by `kibitz engine`. See docs/learning.md.

An observation is a board of exponents, with 0 for an empty cell. An action is 0 up, 1 right,
2 down or 3 left. A reward is the move's points. A blocked move changes nothing, and earns 0.
"""

import contextlib
import json
import shutil
import subprocess
import weakref

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

DIRECTIONS = ("up", "right", "down", "left")
MASKS = np.array([[bits >> action & 1 for action in range(4)] for bits in range(16)], np.int8)
LARGEST_EXPONENT = 63
# So many requests fit in any system's pipe, so writing them never waits on an unread answer.
REQUESTS_AT_ONCE = 6

to_json = json.JSONEncoder(default=lambda value: np.asarray(value).tolist()).encode


class Engine:
    """A `kibitz engine` process. It ends when its input does, so also when Python is killed."""

    def __init__(self, command: tuple[str, ...]) -> None:
        program = shutil.which(command[0])
        if program is None:
            raise FileNotFoundError(
                f"{command[0]} is not on PATH: npm install --global kibitz-2048"
            )
        self.process = subprocess.Popen(
            [program, *command[1:], "engine"],
            bufsize=2**16,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.close = weakref.finalize(self, Engine.stop, self.process)

    @staticmethod
    def stop(process: subprocess.Popen) -> None:
        with contextlib.suppress(OSError), process:
            process.kill()

    def ask(self, *requests: dict) -> list[dict]:
        if not self.close.alive:
            raise gym.error.ResetNeeded("the engine has stopped; reset() starts another")
        text = "".join(to_json(request) + "\n" for request in requests)
        try:
            self.process.stdin.write(text.encode())
            self.process.stdin.flush()
            answers = [self.read() for _ in requests]
        except BaseException:
            # After an interruption, the next request would be given this one's answer.
            self.close()
            raise
        for answer in answers:
            if "error" in answer:
                raise ValueError(answer["error"]["message"])
        return answers

    def read(self) -> dict:
        line = self.process.stdout.readline()
        if not line:
            raise BrokenPipeError("kibitz engine has stopped")
        answer = json.loads(line.decode())
        for name, kind, length in answer.pop("binary", ()):
            answer[name] = np.empty(length, kind)
            if self.process.stdout.readinto(answer[name]) < answer[name].nbytes:
                raise BrokenPipeError("kibitz engine has stopped")
        return answer


class KibitzVectorEnv(gym.vector.VectorEnv):
    """Many games that step together. The step after a game's last starts the next in its place."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
    # Gymnasium closes an environment even if its arguments were refused.
    engine: Engine | None = None

    def __init__(
        self,
        num_envs: int = 1,
        size: int | tuple[int, int] = 4,
        four_rate: float = 0.1,
        command: str | tuple[str, ...] = "kibitz",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        mode = AutoresetMode(autoreset_mode)
        if mode is AutoresetMode.DISABLED:
            raise ValueError("autoreset_mode must be NEXT_STEP or SAME_STEP, not DISABLED")
        self.metadata = {"autoreset_mode": mode}
        self.shows_endings = mode is AutoresetMode.NEXT_STEP
        self.num_envs, self.four_rate = num_envs, four_rate
        self.command = (command,) if isinstance(command, str) else command
        self.shape = (size, size) if np.ndim(size) == 0 else tuple(size)
        # The engine checks the arguments before any space is built from them.
        self.deal(seed=0, boards=None)
        self.boards, self.legal = None, np.zeros(num_envs, np.uint8)
        self.everyone = np.broadcast_to(True, num_envs)
        self.single_observation_space = gym.spaces.Box(0, LARGEST_EXPONENT, self.shape, np.uint8)
        self.single_action_space = gym.spaces.Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: dict | None = None) -> tuple:
        """Game i plays the seed `seed + i`. `options={"boards": exponents}` starts from those."""
        options = dict(options or {})
        boards = options.pop("boards", None)
        if options:
            raise ValueError(f"the only option is boards, not {', '.join(options)}")
        if boards is not None and np.shape(boards) != self.observation_space.shape:
            raise ValueError(
                f"boards must be {self.observation_space.shape}, not {np.shape(boards)}"
            )
        super().reset(seed=seed)
        answer = self.deal(self.np_random.integers(2**52) if seed is None else seed, boards)
        info = self.observe(answer, np.zeros(self.num_envs))
        return self.boards.copy(), info

    def step(self, actions: np.ndarray) -> tuple:
        request = {"op": "step", "actions": self.digits(actions), "skipEnded": self.shows_endings}
        answer = self.ask(request)[0]
        ended, endings = answer["ended"].view(bool), {}
        if len(answer["finalScores"]):
            games = ended.nonzero()
            if self.shows_endings:
                # The engine has dealt these places' next games, which wait there for a step.
                boards, scores = answer["boards"].reshape(self.boards.shape), answer["scores"]
                answer["legal"][games] = 0
            else:
                boards, scores = np.zeros(self.boards.shape, np.uint8), np.zeros(self.num_envs)
                endings.update(final_obs=boards, _final_obs=ended.copy(), _final_info=ended.copy())
                endings.update(final_info={"score": scores, "_score": ended.copy()})
            boards[games] = answer["finalBoards"].reshape(-1, *self.shape)
            scores[games] = answer["finalScores"]
        info = self.observe(answer, answer["scores"]) | endings
        return self.boards.copy(), answer["rewards"], ended, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> np.ndarray:
        """For each game, 1 for each legal action."""
        return MASKS.take(self.legal, axis=0)

    def afterstates(self) -> tuple[np.ndarray, np.ndarray]:
        """For each game and action: the board after it, with no new tile, and its points."""
        answer = self.ask({"op": "afterstates"})[0]
        boards = answer["boards"].reshape(-1, 4, *self.shape)
        rewards = answer["rewards"].reshape(-1, 4)
        # Where a game's last board is shown, the engine has answered for the next game.
        over = np.flatnonzero(self.legal == 0)
        boards[over], rewards[over] = self.boards[over, None], 0
        return boards, rewards

    def advise(self, level: str = "fast") -> tuple[np.ndarray, np.ndarray]:
        """The AI's action for each game, and each action's value, or -inf if it is blocked."""
        best, values = np.zeros(self.num_envs, np.int64), np.full((self.num_envs, 4), -np.inf)
        for game, hint in self.ask_of_boards([{"op": "hint"} for _ in best], level).items():
            best[game] = DIRECTIONS.index(hint["best"])
            for move in hint["moves"]:
                values[game, DIRECTIONS.index(move["direction"])] = move["value"]
        return best, values

    def grade(self, actions: np.ndarray, level: str = "fast") -> list[dict | None]:
        """The coach's verdict on a legal action for each game, or None if the game is over."""
        played = [DIRECTIONS[int(digit)] for digit in self.digits(actions)]
        verdicts = self.ask_of_boards([{"op": "grade", "played": move} for move in played], level)
        return [verdicts.get(game) for game in range(self.num_envs)]

    def close_extras(self, **_: object) -> None:
        if self.engine is not None:
            self.engine.close()

    def deal(self, seed: int, boards: np.ndarray | None) -> dict:
        if self.engine is None or self.engine.process.poll() is not None:
            self.engine = Engine(self.command)
        rows, cols = self.shape
        rules = {"size": {"rows": rows, "cols": cols}, "fourRate": self.four_rate, "seed": seed}
        start = {} if boards is None else {"boards": np.ravel(boards)}
        request = {"op": "reset", "count": self.num_envs, "binary": True, **rules, **start}
        return self.engine.ask(request)[0]

    def observe(self, answer: dict, scores: np.ndarray) -> dict:
        self.boards, self.legal = answer["boards"].reshape(-1, *self.shape), answer["legal"]
        info = {"action_mask": self.action_masks(), "score": scores}
        return info | {"_action_mask": self.everyone, "_score": self.everyone}

    def digits(self, actions: np.ndarray) -> str:
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {actions.shape}")
        if actions.dtype.kind not in "iu":
            raise ValueError(f"an action must be a whole number, not {actions.dtype}")
        if np.count_nonzero(strays := actions >> 2):
            raise ValueError(f"an action must be from 0 to 3, not {actions[strays != 0][0]}")
        return (actions.astype(np.uint8) + ord("0")).tobytes().decode()

    def ask(self, *requests: dict) -> list[dict]:
        if self.boards is None:
            raise gym.error.ResetNeeded("call reset() first")
        return self.engine.ask(*requests)

    def ask_of_boards(self, requests: list[dict], level: str) -> dict[int, dict]:
        """The answers by game, for the games that have a move."""
        answers = self.ask()
        for game, board in enumerate(self.boards.tolist()):
            requests[game].update(board=board, exponents=True, fourRate=self.four_rate, level=level)
        games = np.flatnonzero(self.legal).tolist()
        for at in range(0, len(games), REQUESTS_AT_ONCE):
            answers += self.ask(*(requests[game] for game in games[at : at + REQUESTS_AT_ONCE]))
        return dict(zip(games, answers, strict=True))


class KibitzEnv(gym.Env):
    """One game. Its arguments and methods are the vector's, without the axis of the games."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(self, render_mode: str | None = None, **rules: object) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be ansi or None, not {render_mode}")
        self.render_mode = render_mode
        self.games = KibitzVectorEnv(1, autoreset_mode=AutoresetMode.NEXT_STEP, **rules)
        self.observation_space = self.games.single_observation_space
        self.action_space = self.games.single_action_space
        self.board = self.observation_space.low

    def reset(self, *, seed: int | None = None, options: dict | None = None) -> tuple:
        """`options={"board": exponents}` starts from that board."""
        super().reset(seed=seed)
        options = dict(options or {})
        if "board" in options:
            options["boards"] = [options.pop("board")]
        seed = int(self.np_random.integers(2**52)) if seed is None else seed
        boards, info = self.games.reset(seed=seed, options=options)
        self.board = boards[0]
        return self.board.copy(), {"action_mask": info["action_mask"][0], "score": 0.0}

    def step(self, action: int) -> tuple:
        boards, rewards, ended, _, info = self.games.step([action])
        if ended[0]:
            # The engine has dealt the next game, which this one must not run on into.
            self.games.boards = None
        self.board = boards[0]
        info = {"action_mask": self.action_masks(), "score": float(info["score"][0])}
        return self.board.copy(), float(rewards[0]), bool(ended[0]), False, info

    def action_masks(self) -> np.ndarray:
        return self.games.action_masks()[0]

    def afterstates(self) -> tuple[np.ndarray, np.ndarray]:
        boards, rewards = self.games.afterstates()
        return boards[0], rewards[0]

    def advise(self, level: str = "fast") -> tuple[int, np.ndarray]:
        best, values = self.games.advise(level)
        return int(best[0]), values[0]

    def grade(self, action: int, level: str = "fast") -> dict | None:
        return self.games.grade([action], level)[0]

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        rows = self.board.tolist()
        return "\n".join(" ".join(f"{2**e if e else '.':>6}" for e in row) for row in rows)

    def close(self) -> None:
        self.games.close()


gym.register("Kibitz-v0", entry_point=KibitzEnv, vector_entry_point=KibitzVectorEnv)
