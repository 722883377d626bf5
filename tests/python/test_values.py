"""States, bots and batches as values: what is equal, what a copy keeps and what stays hidden."""
import json
import multiprocessing
import pathlib
import pickle
import signal

import numpy as np
import pytest

import ludex

RELEASED = pathlib.Path(__file__).parents[1] / "released" / "2467ad8"
UNSEEDED = ludex.game("othello").bot("random")


def after(state, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        state.play(move)
    return state


def game_of(bot):
    state = ludex.game("othello").start()
    while state.to_move is not None:
        state.play(bot.choose(state))
    return tuple(state.history())


def game_of_inherited_bot(_):
    return game_of(UNSEEDED)


@pytest.fixture
def alarm():
    """Sets a timer that acts as Ctrl-C."""
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    yield lambda seconds: signal.setitimer(signal.ITIMER_REAL, seconds)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


def test_a_batch_agrees_with_its_arrays_after_ctrl_c(alarm):
    batch = ludex.game("roshambo", rounds=10**5).batch(2048)
    rocks = np.zeros(2048, int)
    for _ in range(40):
        with pytest.raises(KeyboardInterrupt):
            alarm(0.002)
            while True:
                batch.step(rocks)
        mover = batch.current_player
        batch.step(rocks)
        assert (batch.current_player == 1 - mover).all()


def test_an_environment_never_plays_for_its_interrupted_bot(alarm):
    pytest.importorskip("gymnasium")
    env = ludex.gymnasium.env("othello", opponent="best:time=100000", seat=0)
    env.reset(seed=1)
    with pytest.raises(KeyboardInterrupt):
        alarm(0.2)
        env.step(37)
        while True:
            env.step(env.action_masks().argmax())
    with pytest.raises(ludex.Error, match="call reset"):
        env.step(env.action_masks().argmax())


def test_only_a_seed_makes_copies_of_a_bot_play_alike():
    game = ludex.game("othello")
    with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
        assert len(set(pool.map(game_of, [game.bot("random")] * 6, 1))) == 6
        assert len(set(pool.map(game_of_inherited_bot, range(6), 1))) == 6
        assert len(set(pool.map(game_of, [game.bot("random", seed=1)] * 6, 1))) == 1


def test_the_score_gives_no_hidden_play_away():
    state = ludex.game("velmar", order="simultaneous").start(seed=1)
    state.play(state.legal_moves()[1])
    assert state.score() == (0, 0)
    assert after(state, "end").score() == (0, 0)
    assert state.resample(1, seed=1).score() == (0, 0)
    assert after(state, "end").score() == (1, 0)


@pytest.mark.parametrize("name, options", [("othello", {}), ("roshambo", {}), ("velmar", {}),
                                           ("velmar", {"set": "expansion"})])
def test_a_table_of_states_finds_their_copies(name, options):
    state = ludex.game(name, **options).start(seed=1)
    table = {}
    for moves in range(6):
        assert state.key() not in table
        table[state.key()] = moves
        for twin in (state.copy(), pickle.loads(pickle.dumps(state))):
            assert twin == state and table[twin] == table[twin.key()] == moves
        state.play(state.legal_actions()[-1])
    assert table[ludex.game(name, **options).start(seed=1)] == 0


def test_states_are_equal_by_position_and_secrets():
    othello, roshambo = ludex.game("othello"), ludex.game("roshambo")
    assert after(othello.start(), "f5 f6 e6 f4") != after(othello.start(), "f5 f6 e6 d6")
    assert after(othello.start(), "d3 c3 c4") == after(othello.start(), "c4 c3 d3")
    assert after(roshambo.start(), "rock") != after(roshambo.start(), "paper")
    assert roshambo.start() != ludex.game("roshambo", rounds=3).start()
    assert roshambo.start() != othello.start() != "startpos"
    deal = ludex.game("velmar").start(seed=1)
    assert deal != deal.resample(0, seed=1)


def test_each_copy_in_a_hand_can_be_played():
    game = ludex.game("velmar", set="expansion")
    state = after(game.start(45), [0, 0, 143, 0, 0, 126, 0, 158, 0, 107, 0])
    seat = state.to_move

    def spent(move):
        twin = after(state.copy(), [move])
        return state.observation(seat)[2] - twin.observation(seat)[2]

    assert (spent("Mind_Reader@left"), spent("Mind_Reader@left@2")) == (1, 2)
    assert "Mind Reader (2)" in state.draw(seat)
    state.play("Mind Reader left 2")
    assert game.move(state.history()[-1]) == state.record().moves[-1] == "Mind_Reader@left@2"
    record, = ludex.parse(state.record().text())
    assert record.states()[-1] == pickle.loads(pickle.dumps(state)) == state
    with pytest.raises(ludex.Error, match="an action of velmar is from"):
        state.play(1024)
    while state.to_move is not None:
        state.play("end")
    with pytest.raises(ludex.Error, match="no action stands for"):
        ludex.arrays([state.record()])


def test_released_pickles_go_on_as_they_were_played():
    stored = pickle.loads((RELEASED / "python" / "objects.pickle").read_bytes())
    expected = json.loads((RELEASED / "python" / "expected.json").read_text())
    for objects in (stored, pickle.loads(pickle.dumps(stored))):
        assert {name: {"views": [state.view(0), state.view(1)], "history": state.history(),
                       "returns": list(state.returns())}
                for name, state in objects["states"].items()} == expected["states"]
        pit, bots = objects["states"]["pit"], objects["bots"]
        start = objects["game"].start(expected["seed"])
        assert {"seeded": [bots["seeded"].choose(objects["states"]["othello"]) for _ in range(8)],
                "velmar": bots["velmar"].choose(start)} == expected["choices"]
        assert after(start, pit.history()) == pit == objects["record"].states()[-1]
        assert pickle.loads(pickle.dumps(pit.record())).states()[-1] == pit
        assert objects["record"].verdict == expected["verdict"]
