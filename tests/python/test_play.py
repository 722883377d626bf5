import copy
import pickle
import random
import signal
import time

import numpy as np
import pytest

import ludex

GAMES = [ludex.game("othello"), ludex.game("roshambo", rounds=12), ludex.game("velmar"),
         ludex.game("velmar", set="expansion")]


def played(state, moves):
    for move in moves.split():
        state.play(move)
    return state


def random_play(state, moves=10**6, seed=1):
    luck = random.Random(seed)
    for _ in range(moves):
        if state.to_move is None:
            break
        state.play(luck.choice(state.legal_actions()))
    return state


def test_othello_has_the_actions_and_planes_of_pgx():
    game = ludex.game("othello")
    assert (game.num_actions, game.observation_shape) == (65, (8, 8, 2))
    state = game.start()
    assert state.legal_actions() == [19, 26, 37, 44]
    assert state.legal_moves() == ["d3", "c4", "f5", "e6"]
    state.play(np.int8(37))
    white = state.observation(1)
    assert white.dtype == bool
    assert np.flatnonzero(white[..., 0]).tolist() == [27]
    assert np.flatnonzero(white[..., 1]).tolist() == [28, 35, 36, 37]
    assert played(game.start(), "e6 f4 e3 f6 g5 d6 e7 f5 c5").returns() == (1, -1)
    assert state._repr_html_().count("<circle") == 5 + 1


def test_roshambo_shows_the_score_and_the_latest_rounds():
    state = ludex.game("roshambo", rounds=5, history=3).start()
    assert state.legal_moves() == ["rock", "paper", "scissors"]
    for action in (0, 1, 2, 2, 1):
        state.play(action)
    assert state.observation(1).tolist() == [1, 0, 3, 0, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0] + [0] * 6


def test_velmar_has_the_documented_layout():
    game = ludex.game("velmar")
    assert [game.move(action) for action in (0, 1, 36)] == [
        "end", "Seraphina@left", "Guardian@right"]
    state = game.position(
        "fen seat=2 turn=2 energy=2 rival_hand=1 hand=Seraphina,Ranger deck=Gale "
        "rival_cards=Anvil,Shadow left1=Voidclaw,Vexia left2= center1= center2= right1= right2= "
        "settled=1,0,0,0,0,0")
    head, counts, rows = np.split(state.observation(1), [6, 6 + 3 * 12])
    assert head.tolist() == [1, 2, 2, 1, 1, 1]
    assert [np.flatnonzero(pile).tolist() for pile in counts.reshape(3, 12)] == [
        [0, 5], [6], [7, 9]]
    rows = rows.reshape(6, 3 + 12 + 4)
    assert rows[3].tolist() == [2, 1, 6] + [0, 0, 1, 0, 1] + [0] * 7 + [3, 5, 0, 0]
    assert not np.delete(rows, 3, 0).any()


def test_a_seed_deals_as_the_command_line_does(command):
    deal = ludex.game("velmar").start(seed=7)
    assert deal.view(0) != ludex.game("velmar").start(seed=8).view(0)
    assert deal.draw(0) in command("play", "velmar", "--seed", 7, "--seat", 1)


@pytest.mark.parametrize("game", GAMES)
def test_states_copy_resample_and_pickle(game):
    state = random_play(game.start(seed=1), 7)
    seat = state.to_move
    guess = state.resample(1 - seat, seed=2)
    assert np.array_equal(guess.observation(1 - seat), state.observation(1 - seat))
    for original in (state, random_play(guess, 2).resample(0), game.position(state.view(seat)),
                     state.next_position(state.view(seat)), state.record().states()[4]):
        history = original.history()
        twins = [pickle.loads(pickle.dumps(original)), copy.deepcopy(original), original.copy()]
        ends = [random_play(twin) for twin in twins]
        assert original.history() == history
        assert len({(end.view(0), end.view(1), end.returns()) for end in ends}) == 1


def test_a_pickle_holds_its_files_and_names_its_version(examples, tmp_path):
    cards = tmp_path / "cards.json"
    cards.write_bytes((examples / "tidewater.json").read_bytes())
    state = ludex.game("velmar", cards=cards).start(seed=1)
    stored = pickle.dumps(state)
    cards.unlink()
    assert pickle.loads(stored).view(0) == state.view(0)
    restore, (version, *rest) = state.__reduce__()
    with pytest.raises(ludex.Error, match="later release"):
        restore(version + 1, *rest)


def test_errors_say_why_and_change_nothing():
    state = ludex.game("othello").start()
    for move, reason in ((0, "a1 is illegal: it flips no disc"), ("d4", "the square is taken"),
                         (64, "only a side with no move may pass"), (65, "from 0 to 64")):
        with pytest.raises(ValueError, match=reason):
            state.play(move)
    assert state.history() == []
    with pytest.raises(ValueError, match="did you mean 'order'"):
        ludex.game("velmar", ordre="fixed")
    with pytest.raises(ValueError, match="plays velmar, not othello"):
        ludex.game("velmar").bot().choose(state)
    with pytest.raises(TypeError, match="not float"):
        state.play(19.0)


def test_no_argument_crashes_the_interpreter():
    game, other = ludex.game("velmar"), ludex.game("othello")
    state, bot, batch = game.start(seed=1), game.bot("greedy"), game.batch(2)
    ended = random_play(game.start(seed=1))
    values = [None, True, -1, 0, 1, 2**31, 2**64, -2**70, 1.5, float("nan"), "",
              "\0", "\ud800", "fen", b"\xff", [], [0, 0], {}, object(), np.zeros((2, 2)),
              game, state, ended, ended.record(), random_play(other.start()), ludex.State, bot]
    calls = [ludex.game, ludex.judge, ludex.parse, ludex.arrays, ludex.othello.solve,
             ludex.othello.analyze, ludex.othello.diagram, ludex.State, ludex.Game, ludex.Record,
             ludex.Batch, ludex.Bot, lambda value: ludex.game("velmar", cards=value),
             lambda value: ludex.game("roshambo", rounds=value)]
    for thing in (game, state, ended, bot, batch, ended.record()):
        members = [getattr(thing, name) for name in dir(thing) if not name.startswith("_")]
        calls += filter(callable, members)
    refused = 0
    for call in calls:
        for arguments in [(a,) for a in values] + [(a, b) for a in values for b in values[:11]]:
            try:
                call(*arguments)
            except (TypeError, ValueError, OSError):
                refused += 1
    assert refused > 1000


@pytest.mark.parametrize("call", [
    lambda state: ludex.othello.solve(state, threads=2),
    lambda state: ludex.othello.analyze(state.record(), depth=40),
    lambda state: state.game.bot("best:time=100000").choose(state),
    lambda state: GAMES[2].bot("best:time=100000").choose(GAMES[2].start(1)),
])
def test_long_calls_obey_ctrl_c(call):
    state = played(ludex.game("othello").start(), "f5 d6 c3")
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        call(state)
    signal.signal(signal.SIGALRM, before)
    assert time.monotonic() - start < 60


def test_the_engine_agrees_with_the_command_line(command, examples):
    solved = command("solve", examples / "endgames.obf", "--json", "--threads", 1)
    for record, expected in zip(ludex.read(examples / "endgames.obf"), solved, strict=True):
        assert ludex.othello.solve(record.states()[-1])["score"] == expected["score"]
    record, = ludex.parse("e6f4e3f6g5d6e7f5c5")
    assert ludex.othello.analyze(record, depth=4)["moves"][7]["value"] == -64
