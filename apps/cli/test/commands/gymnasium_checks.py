import gc
import os
import signal
import subprocess
import sys
import unittest
import warnings

import gymnasium as gym
import numpy as np
from gymnasium.utils.env_checker import check_env

from kibitz_env import KibitzEnv, KibitzVectorEnv

# Only down is legal.
STUCK = [[1, 2, 3], [2, 3, 1], [0, 0, 0]]


class Checks(unittest.TestCase):
    def opened(self, env):
        self.addCleanup(env.close)
        return env

    def test_gymnasium_finds_no_fault(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(self.opened(gym.make("Kibitz-v0", size=(3, 5))).unwrapped)

    def test_gymnasiums_wrappers_count_whole_games(self):
        wrappers = gym.wrappers.vector
        games = self.opened(gym.make_vec("Kibitz-v0", 2, size=2))
        env = wrappers.RecordEpisodeStatistics(games)
        env = wrappers.NormalizeObservation(wrappers.FlattenObservation(env))
        _, info = env.reset(seed=1)
        env.action_space.seed(1)
        count = 0
        for _ in range(500):
            _, _, ended, _, info = env.step(env.action_space.sample(tuple(info["action_mask"])))
            if ended.any():
                np.testing.assert_equal(info["episode"]["r"][ended], info["score"][ended])
                count += ended.sum()
        self.assertGreater(count, 40)

    def test_a_games_last_board_is_shown_and_the_next_step_only_deals(self):
        env = self.opened(KibitzVectorEnv(2, size=2))
        env.reset(seed=1, options={"boards": [[[5, 6], [0, 7]], [[0, 1], [0, 0]]]})
        boards, _, ended, _, info = env.step([3, 3])
        np.testing.assert_equal([boards[0, 0], ended], [[5, 6], [True, False]])
        np.testing.assert_equal(info["action_mask"][0], 0)
        after, points = env.afterstates()
        np.testing.assert_equal([after[0], points[0]], [[boards[0]] * 4, 0])
        best, values = env.advise()
        np.testing.assert_equal(np.isfinite(values), info["action_mask"] == 1)
        self.assertEqual([verdict is None for verdict in env.grade(best)], [True, False])
        boards, rewards, ended, _, _ = env.step(best)
        # Each game in a place adds the number of places to its seed.
        dealt, _ = env.reset(seed=5)
        np.testing.assert_equal([boards[0], rewards[0], ended[0]], [dealt[0], 0, False])

    def test_a_refused_vector_closes_quietly(self):
        code = "import kibitz_env as k\ntry: k.KibitzVectorEnv(300000)\nexcept ValueError: pass\n"
        code += "try: k.KibitzVectorEnv(command='no-kibitz')\nexcept OSError: pass"
        run = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=30)
        self.assertEqual((run.returncode, run.stderr), (0, b""))

    def test_a_same_step_vector_plays_as_gymnasiums_own_vector_of_single_games(self):
        ours = gym.make_vec("Kibitz-v0", 2, size=(2, 3), four_rate=0.5, autoreset_mode="SameStep")
        self.opened(ours)
        singles = gym.make_vec(
            "Kibitz-v0",
            2,
            "sync",
            {"autoreset_mode": gym.vector.AutoresetMode.SAME_STEP},
            size=(2, 3),
            four_rate=0.5,
        )
        self.opened(singles)
        np.testing.assert_equal(ours.reset(seed=7), singles.reset(seed=7))
        ended = np.zeros(2, bool)
        for actions in np.random.default_rng(1).integers(4, size=(500, 2)):
            *got, info = ours.step(actions)
            *expected, wanted = singles.step(actions)
            self.assertTrue(ours.observation_space.contains(got[0]))
            np.testing.assert_equal(got[1:], expected[1:])
            ended = got[2]
            np.testing.assert_equal(got[0][~ended], expected[0][~ended])
            if ended.any():
                break
            np.testing.assert_equal(info, wanted)
        first = ended.argmax()
        np.testing.assert_equal(info["final_obs"][first], wanted["final_obs"][first])
        np.testing.assert_equal(info["final_info"]["score"], wanted["final_info"]["score"])

    def test_a_board_has_its_mask_afterstates_advice_and_grade(self):
        env = self.opened(KibitzEnv(size=3, render_mode="ansi"))
        board, info = env.reset(seed=1, options={"board": STUCK})
        np.testing.assert_equal([board, info["action_mask"]], [STUCK, [0, 0, 1, 0]])
        self.assertEqual(env.render().split(), "2 4 8 4 8 2 . . .".split())
        np.testing.assert_equal(env.afterstates()[0][2], np.roll(STUCK, 1, axis=0))
        best, values = env.advise()
        self.assertEqual((best, np.isfinite(values).tolist()), (2, [False, False, True, False]))
        self.assertEqual(env.grade(2)["played"], "down")
        np.testing.assert_equal(env.step(0)[:3], (STUCK, 0, False))

    def test_advice_is_for_each_game_in_turn(self):
        env = self.opened(KibitzVectorEnv(50, size=3))
        _, info = env.reset(seed=1)
        best, values = env.advise()
        np.testing.assert_equal(np.isfinite(values), info["action_mask"] == 1)
        np.testing.assert_equal(best, values.argmax(axis=1))

    def test_bad_input_is_refused_and_changes_nothing(self):
        env = self.opened(KibitzVectorEnv(2, size=3))
        self.assertRaises(gym.error.ResetNeeded, env.step, [0, 0])
        env.reset(seed=1)
        before = env.afterstates()
        for actions, cause in [
            ([0, 256], "256"),
            ([-1, 0], "-1"),
            ([0], "shape"),
            ([0.5, 1], "whole"),
        ]:
            self.assertRaisesRegex(ValueError, cause, env.step, actions)
        for boards, cause in [(np.full((2, 3, 3), 2048), "exponent"), (STUCK, "must be")]:
            self.assertRaisesRegex(ValueError, cause, env.reset, options={"boards": boards})
        self.assertRaisesRegex(ValueError, "level", env.advise, "quick")
        np.testing.assert_equal(env.afterstates(), before)
        self.assertRaisesRegex(ValueError, "at most", KibitzVectorEnv, 10**9)
        self.assertRaisesRegex(FileNotFoundError, "PATH", KibitzEnv, command=("no-kibitz",))

    def test_an_ended_game_and_a_lost_engine_each_need_a_reset(self):
        env = self.opened(KibitzEnv(size=2))
        env.reset(options={"board": [[5, 6], [0, 7]]})
        board, _, ended, _, info = env.step(3)
        np.testing.assert_equal([board[1, 0], ended, info["action_mask"]], [7, True, [0] * 4])
        self.assertRaises(gym.error.ResetNeeded, env.step, 0)
        env.reset()
        env.games.engine.process.kill()
        self.assertRaises(OSError, env.step, 0)
        self.assertRaises(gym.error.ResetNeeded, env.step, 0)
        self.assertEqual(np.count_nonzero(env.reset()[0]), 2)

    def test_no_engine_outlives_its_environment(self):
        process = KibitzVectorEnv().engine.process
        gc.collect()
        self.assertIsNotNone(process.poll())

    @unittest.skipIf(os.name == "nt", "needs SIGKILL")
    def test_no_engine_outlives_a_killed_python(self):
        code = "import kibitz_env, os; env = kibitz_env.KibitzEnv(); os.kill(os.getpid(), 9)"
        # The engine shares this standard error, so the run is over only when the engine is too.
        run = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=30)
        self.assertEqual((run.returncode, run.stderr), (-signal.SIGKILL, b""))


unittest.main()
