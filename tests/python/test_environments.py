"""Gymnasium's contract, the two observations, the mask, rendering and wrong arguments."""

import copy
import subprocess
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import snake_env
from harness import ROOT
from snake_env import KINDS

UP, RIGHT, DOWN, LEFT = range(4)
ID = "snake_env:Snake-v0"


def make(**options):
    env = gymnasium.make(ID, **options).unwrapped
    env.reset(seed=1)
    return env


def test_the_package_is_typed_and_exports_only_the_one_prefix():
    folder = Path(snake_env.__file__).parent
    assert folder.parent.name == "python-site" and (folder / "py.typed").exists()
    names = subprocess.check_output(
        ["nm", "-D", "--defined-only", "--format=just-symbols", folder / "libsnake.so"], text=True)
    assert {tuple(name.split("_")[:2]) for name in names.split()} == {
        ("snake", word) for word in ["game", "batch", "kind", "error"]}


@pytest.mark.parametrize("options", [
    {}, {"size": (12, 12), "render_mode": "rgb_array"}, {"level": "garden", "details": True},
    {"observation": "centred", "twists": "dark,wrap", "render_mode": "ansi"},
    {"mode": "arena", "rivals": ["hard", "easy"], "goal": 3}], ids=str)
def test_gymnasiums_own_check(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, **options).unwrapped)


def test_the_kinds_are_those_of_the_manual():
    page = (ROOT / "docs/python.md").read_text()
    for name, number in KINDS.items():
        part, _, direction = name.rpartition("_")
        offset = ["up", "right", "down", "left"].index(direction) if part else 0
        assert f"`{part or name}` {number - offset}" in page


def test_death_terminates_and_the_limit_truncates():
    for limit, expected in (2, (True, False)), (1, (False, True)):
        env = make(size=(4, 4), max_ticks=limit)
        steps = [env.step(RIGHT) for _ in range(3)]
        assert steps[limit - 1][2:4] == steps[2][2:4] == expected
        assert steps[2][4]["tick"] == limit


def test_resets_without_a_seed_differ_and_follow_from_the_last_seed():
    first, second = ([env.reset()[0].tobytes() for _ in range(5)] for env in (make(), make()))
    assert first == second and len(set(first)) > 1


@pytest.mark.parametrize("twists, outside", [
    ("wings", {"mode": "constant"}), ("wrap,shields", {"mode": "wrap"})])
def test_the_centred_view_is_the_grid_around_the_head(twists, outside):
    game = {"size": (9, 7), "twists": twists, "foods": 3, "details": True}
    grid, centred = make(**game), make(**game, observation="centred", radius=10)
    for action in [UP, UP, LEFT, LEFT, LEFT, DOWN]:
        planes, view = grid.step(action)[0], centred.step(action)[0]
        [[y, x]] = np.argwhere(planes[0] & ~np.uint8(3) == KINDS["head_up"])
        expected = np.pad(planes, [(0, 0), (10, 10), (10, 10)], **outside)
        if "wrap" not in twists:
            expected[0] = np.pad(planes[0], 10, constant_values=KINDS["wall"])
        assert np.array_equal(view, expected[:, y:y + 21, x:x + 21])


def test_a_segment_points_toward_the_head():
    for twists in "", "faster":
        seen = make(size=(6, 6), twists=twists).step(UP)[0]
        assert [seen[2, 3], seen[3, 3], seen[3, 2]] == [
            KINDS["head_up"], KINDS["body_up"], KINDS["tail_right"]]


@pytest.mark.parametrize("twists", ["", "arrows,bridges", "mirror", "shields"])
def test_the_mask_allows_just_the_turns_that_do_not_kill(twists):
    env, deaths = make(size=(8, 8), foods=5, twists=twists), 0
    env.action_space.seed(1)
    for _ in range(150):
        mask, outcomes = env.action_masks(), [copy.deepcopy(env).step(a) for a in range(4)]
        lives = [not ended or info["won"] for _, _, ended, _, info in outcomes]
        heeded = [(seen == KINDS["head_up"] + a).any() for a, (seen, *_) in enumerate(outcomes)]
        assert mask.any() and (not any(lives) or all(np.array(lives)[mask]))
        if any(lives) and "arrows" not in twists:  # An arrow turns a head that lands on it.
            assert np.array_equal(mask, np.logical_and(lives, heeded))
        deaths += not all(lives)
        if env.step(env.action_space.sample(mask.astype(np.int8)))[2]:
            env.reset()
    assert deaths > 10


def test_the_dark_hides_a_level_from_every_picture():
    lit, dark = make(level="labyrinth"), make(level="labyrinth", twists="dark", render_mode="ansi")
    whole, seen = lit.reset(seed=1)[0], dark.reset(seed=1)[0]
    unseen = seen == KINDS["unseen"]
    assert unseen.mean() > 0.7 and (seen == whole)[~unseen].all()
    assert dark.render().count(":") == unseen.sum() + len(["Score:"])


def test_rendering():
    assert make(size=(6, 4), render_mode="ansi").render() == (
        "########\n#   *  #\n#      #\n# ooO  #\n#      #\n########\nScore: 0\n")
    env = make(size=(6, 4), render_mode="rgb_array")
    pixels, seen = env.render(), env.reset(seed=1)[0]
    assert pixels.shape == (32, 48, 3)
    assert len(np.unique(pixels[4::8, 4::8].reshape(-1, 3), axis=0)) == len(np.unique(seen)) == 5


@pytest.mark.parametrize("options", [
    {"size": (6, 6)}, {"size": (8, 8), "rivals": "easy", "max_ticks": 9},
    {"level": 3, "twists": "dark", "observation": "centred", "details": True}], ids=str)
def test_the_native_vector_is_a_list_of_single_games(options):
    count, random = 12, np.random.default_rng(1)
    envs = gymnasium.make_vec(ID, count, info=True, render_mode="ansi", **options)
    assert isinstance(envs, snake_env.SnakeVectorEnv)
    singles = [make(render_mode="ansi", **options) for _ in range(count)]
    seeds, has_ended = list(range(5, 5 + count)), [False] * count
    first = envs.reset(seed=5)[0]
    kept = first.copy()
    assert data_equivalence(first, np.array([e.reset(seed=s)[0] for e, s in zip(singles, seeds)]))
    for _ in range(40):
        actions = random.integers(4, size=count)
        seen, rewards, terminated, truncated, info = envs.step(actions)
        assert seen in envs.observation_space
        for i, env in enumerate(singles):
            seeds[i] += count * has_ended[i]
            own, *rest, own_info = (env.reset(seed=seeds[i]) if has_ended[i]
                                    else env.step(actions[i]))
            assert [rewards[i], terminated[i], truncated[i]] == (rest or [0, False, False])
            assert np.array_equal(seen[i], own)
            assert all(np.array_equal(info[key][i], value) for key, value in own_info.items())
        has_ended = (terminated | truncated).tolist()
    assert envs.render() == tuple(env.render() for env in singles)
    assert np.array_equal(envs.action_masks(), [env.action_masks() for env in singles])
    assert max(seeds) >= 5 + count and np.array_equal(first, kept)


def test_a_vector_that_records_saves_an_episode_that_has_just_ended(snake):
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(ID, 3, record=True))
    envs.reset(seed=[4, 7, 9])
    while not (step := envs.step([UP, RIGHT, UP]))[2][1]:
        pass
    envs.unwrapped.save_replay(1, snake.home / "game")
    assert snake.lines("verify", "game") == snake.lines("sim", "--seed", 7, "--moves", "R" * 10)
    assert step[4]["episode"]["l"][1] == 10


def test_a_level_may_be_a_link(snake):
    link = snake.run("link", ROOT / "levels/02-pillars.txt").stdout.strip()
    assert np.array_equal(make(level=link).step(UP)[0], make(level="pillars").step(UP)[0])


@pytest.mark.parametrize("error, said, options", [
    (ValueError, "'3x3' is not a size", {"size": (3, 3)}),
    (TypeError, "width, height", {"size": 12}),
    (TypeError, "'twist' is not an option", {"twist": "wrap"}),
    (ValueError, "'warp' is not a twist", {"twists": ["wrap", "warp"]}),
    (ValueError, "'human' is not a rival", {"rivals": "human"}),
    (ValueError, "NUL", {"level": "garden\0"}),
    (ValueError, "not an observation", {"observation": "pixels"}),
    (ValueError, "needs observation", {"radius": 3}),
    (ValueError, "not a radius", {"observation": "centred", "radius": 2**32 + 1}),
    (ValueError, "not a render mode", {"render_mode": "human"})])
def test_wrong_options_are_named(error, said, options):
    for kind in snake_env.SnakeEnv, snake_env.SnakeVectorEnv:
        with pytest.raises(error, match=said):
            kind(**options)


def test_wrong_calls_are_refused(tmp_path):
    env, envs = make(), gymnasium.make_vec(ID, 2)
    for call in [lambda: env.step(2**32), lambda: env.step(-1), lambda: envs.step([0, 256]),
                 lambda: envs.step([0, -1]), lambda: envs.step([0]), lambda: envs.step([0.5, 1]),
                 lambda: envs.reset(seed=[1]), lambda: envs.save_replay(0, tmp_path / "game"),
                 lambda: envs.save_replay(2, tmp_path / "game"),
                 lambda: snake_env.SnakeVectorEnv(2**32 + 1)]:
        with pytest.raises(ValueError):
            call()
    with pytest.raises(TypeError):
        copy.deepcopy(envs)
    assert not list(tmp_path.iterdir())


def test_running_out_of_memory_is_an_exception(snake):
    script = """if True:
        import resource, snake_env
        rivals = snake_env.SnakeVectorEnv(40, size=(256, 256), rivals="hard,hard,hard")
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 2**24, -1))
        for call in [lambda: snake_env.SnakeVectorEnv(65536),
                     lambda: snake_env.SnakeVectorEnv(65536, record=True),
                     lambda: rivals.step([0] * 40)]:
            try:
                call()
            except MemoryError as error:
                print(error)
        del rivals
        print(snake_env.SnakeEnv().step(0)[4]["tick"])"""
    said = subprocess.check_output([sys.executable, "-c", script], env=snake.env, text=True)
    assert said == "out of memory; use fewer games, or a smaller board\n" * 3 + "1\n"
