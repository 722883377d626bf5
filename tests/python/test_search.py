import functools
import math
import pickle
import signal

import numpy as np
import pytest
from guides import GAMES, constant, played, quirky

import ludex

othello = ludex.game("othello")


class PlainNode:
    """Both searches for a game with nothing hidden, written from the papers' formulas."""

    def __init__(self, state):
        self.state, self.children, self.visits = state, {}, 1
        self.seat = state.to_move or 0
        if state.to_move is None:
            self.estimate = state.returns()[0]
        else:
            mask = state.legal_action_mask()
            priors, values = quirky(state.observation(self.seat)[None], mask[None])
            self.priors = {a: priors[0, a] / priors[0, mask].sum() for a in state.legal_actions()}
            self.estimate = values[0]
        self.total = self.estimate

    def count(self, action):
        return self.children[action].visits if action in self.children else 0

    def mean(self, action):
        child = self.children[action]
        return child.total / child.visits * (1 if child.seat == self.seat else -1)

    def simulate(self, rule, action=None):
        value = self.estimate
        if self.state.to_move is not None:
            action = rule(self) if action is None else action
            if child := self.children.get(action):
                value = child.simulate(rule)
            else:
                after = self.state.copy()
                after.play(action)
                child = self.children[action] = PlainNode(after)
                value = child.estimate
            value *= 1 if child.seat == self.seat else -1
        self.visits += 1
        self.total += value
        return value

    def puct(self):
        return max(self.priors, key=lambda a: (
            (1 + (self.mean(a) if self.count(a) else self.estimate)) / 2
            + 1.25 * self.priors[a] * math.sqrt(self.visits) / (1 + self.count(a))))

    def improved(self):
        tried = sum(self.priors[a] for a in self.children) or 1
        weighted = sum(self.priors[a] * self.mean(a) for a in self.children) / tried
        mixed = (self.estimate + (self.visits - 1) * weighted) / self.visits
        values = np.array([self.mean(a) if self.count(a) else mixed for a in self.priors])
        scaled = (values - values.min()) / max(np.ptp(values), 1e-8)
        sigma = (50 + max(map(self.count, self.priors))) * 0.1 * scaled
        odds = np.exp(sigma) * list(self.priors.values())
        return dict(zip(self.priors, odds / odds.sum()))

    def gumbel(self):
        policy = self.improved()
        return max(policy, key=lambda a: policy[a] - self.count(a) / self.visits)


@pytest.mark.parametrize("moves", [10, 54])
def test_puct_is_the_plain_one_and_keeps_its_subtrees(moves):
    states = [played(othello, moves, seed) for seed in range(12)]
    nodes, found = [PlainNode(state.copy()) for state in states], None
    for _ in range(3):
        found = othello.search(states, quirky, 60, reuse=found)
        for row, node in enumerate(nodes):
            for _ in range(60):
                node.simulate(PlainNode.puct)
            visits = np.array([node.count(action) for action in range(65)])
            assert found.visits[row].tolist() == visits.tolist()
            assert found.policy[row] == pytest.approx(visits / visits.sum())
            assert visits[found.action[row]] == visits.max()
            assert found.value[row] == pytest.approx(node.mean(found.action[row]), abs=1e-5)
            states[row].play(found.action[row])
            nodes[row] = node.children[found.action[row]]
        states.reverse()
        nodes.reverse()


def test_gumbel_halves_as_the_plain_one():
    states = [played(othello, 20, seed) for seed in range(12)]
    found = othello.search(states, quirky, 32, method="gumbel", considered=4)
    for row, node in enumerate(map(PlainNode, states)):
        assert len(node.priors) >= 4
        for due in [0] * 4 + [1] * 4 + [2] * 4 + [3] * 4 + sorted([*range(4, 12)] * 2):
            policy = node.improved()
            node.simulate(PlainNode.gumbel,
                          max((a for a in policy if node.count(a) == due), key=policy.get))
        policy = node.improved()
        assert found.visits[row].tolist() == [node.count(action) for action in range(65)]
        assert found.policy[row] == pytest.approx([policy.get(a, 0) for a in range(65)], abs=1e-4)
        assert found.action[row] == max((a for a in policy if node.count(a) == 12), key=policy.get)


def test_gumbel_noise_draws_by_the_priors():
    def biased(observations, masks):
        priors = np.zeros(masks.shape)
        priors[:, [19, 26, 37, 44]] = 4, 3, 2, 1
        return priors, np.zeros(len(masks))

    found = othello.search([othello.start()] * 4000, biased, 1, method="gumbel", noise=True, seed=1)
    assert np.bincount(found.action)[[19, 26, 37, 44]] / 4000 == pytest.approx(
        [0.4, 0.3, 0.2, 0.1], abs=0.03)


def test_root_noise_comes_from_the_seed():
    def visits(**settings):
        return othello.search([othello.start()] * 50, constant, 40, **settings).visits

    assert np.ptp(visits(seed=1)[:, [19, 26, 37, 44]]) == 0
    assert np.array_equal(visits(seed=1), visits(noise=True, dirichlet_fraction=0, seed=1))
    assert len(np.unique(visits(noise=True, seed=1), axis=0)) > 25
    assert np.array_equal(visits(noise=True, seed=1), visits(noise=True, seed=1))


@functools.cache
def margins(board):
    """Of each move by plain minimax, for the owner of the first plane."""
    cells = np.frombuffer(board, bool).reshape(64, 2)
    state = othello.position(
        "fen " + "".join("X" if own else "O" if other else "-" for own, other in cells) + " X")
    found = {}
    for action in state.legal_actions():
        after = state.copy()
        after.play(action)
        own, other = after.score()
        found[action] = own - other if after.to_move is None else -max(
            margins(after.observation(1).tobytes()).values())
    return found


@pytest.mark.parametrize("method", ["puct", "gumbel"])
@pytest.mark.parametrize("knows_moves", [True, False])
def test_a_perfect_evaluator_leads_to_the_solvers_move(method, knows_moves):
    def perfect(observations, masks):
        priors, values = np.ones(masks.shape), []
        for row, board in enumerate(observations):
            own = margins(board.tobytes())
            values.append(np.sign(max(own.values())))
            if knows_moves:
                priors[row, [a for a in own if own[a] < max(own.values())]] = 0
        return priors, values

    states = [state for seed in range(40) if (state := played(othello, 54, seed)).to_move == 0]
    found = othello.search(states, perfect, 400, method=method)
    for state, action in zip(states, found.action):
        margin = margins(state.observation(0).tobytes())[action]
        best = ludex.othello.solve(state, hash_mib=1)["score"]
        assert margin == best if knows_moves else np.sign(margin) == np.sign(best)


@pytest.mark.parametrize("name, options", GAMES)
@pytest.mark.parametrize("method", ["puct", "gumbel"])
def test_a_search_knows_no_secret(name, options, method):
    game = ludex.game(name, **options)
    states = [played(game, 7 + seed % 4, seed) for seed in range(12)]
    guesses = [state.resample(state.to_move, 5) for state in states]
    found, guessed = (game.search(roots, quirky, 40, method=method, seed=1)
                      for roots in (states, guesses))
    assert np.array_equal(found.policy, guessed.policy)
    assert np.array_equal(found.value, guessed.value)
    assert (found.visits.sum(1) == 40).all()
    assert not found.policy[~np.array([state.legal_action_mask() for state in states])].any()


@pytest.mark.parametrize("method", ["puct", "gumbel"])
@pytest.mark.parametrize("throws", [0, 1])
def test_no_throw_seems_to_win_or_to_be_answered(method, throws):
    game = ludex.game("roshambo", rounds=1)
    found = game.search([played(game, throws, 1)] * 150, constant, 600, method=method, seed=1)
    assert abs(found.value.mean()) < 0.15
    assert found.policy.mean(0) == pytest.approx([1 / 3] * 3, abs=0.12)


@pytest.mark.parametrize("method", ["puct", "gumbel"])
def test_a_hidden_throw_answers_what_the_network_would_throw(method):
    def mostly_rock(observations, masks):
        return masks * [8, 1, 1], np.zeros(len(masks))

    game = ludex.game("roshambo", rounds=1)
    found = game.search([game.start()] * 20, mostly_rock, 600, method=method, seed=1)
    assert (found.action == 1).all() and found.value.mean() == pytest.approx(0.7, abs=0.05)


@pytest.mark.parametrize("method", ["puct", "gumbel"])
def test_equal_moves_are_chosen_at_random(method):
    found = othello.search([othello.start()] * 1000, constant, 8, method=method, seed=1)
    assert np.bincount(found.action)[[19, 26, 37, 44]] == pytest.approx([250] * 4, abs=60)


def test_a_tree_of_secrets_is_kept_for_its_own_seat_only():
    game = ludex.game("velmar")
    states = [played(game, 12, seed) for seed in range(40)]
    first = game.search(states, quirky, 50, seed=1)
    for state, action in zip(states, first.action):
        state.play(action)
    second = game.search(states, quirky, 50, reuse=first, seed=2)
    assert 0 < (first.action == 0).sum() < 40
    assert ((second.visits.sum(1) > 50) == (first.action != 0)).all()


def test_it_finds_a_winning_last_turn_in_velmar():
    def can_win(state, seat):
        if state.to_move is None:
            return state.returns()[seat] == 1
        return any(can_win(state.copy()._with([a]), seat) for a in state.legal_actions())

    game, tried = ludex.game("velmar"), 0
    for seed in range(40):
        # The other seat has made all its plays, so no secret matters.
        history = played(game, 999, seed).history()
        state = played(game, max(i for i, a in enumerate(history[:-1]) if a == 0) + 1, seed)
        if can_win(state, seat := state.to_move):
            while state.to_move is not None:
                state.play(game.search([state], constant, 1000, seed=1).action[0])
            assert state.returns()[seat] == 1
            tried += 1
    assert tried > 10


def test_a_tree_of_another_position_is_not_kept():
    earlier = othello.search([othello.start()], constant, 200)
    others = [ludex.game("othello", start="b").start()]
    assert othello.search(others, constant, 10, reuse=earlier).visits.sum() == 10
    restored = pickle.loads(pickle.dumps(earlier))
    assert othello.search([othello.start()], constant, 10, reuse=restored).visits.sum() == 10


def test_every_call_has_a_row_for_each_state():
    calls = []

    def noting(observations, masks):
        calls.append((observations.shape, masks.shape, masks.any(1).all()))
        return constant(observations, masks)

    found = othello.search([played(othello, moves, 1) for moves in (0, 58, 999)], noting, 20)
    assert calls == [((3, 8, 8, 2), (3, 65), True)] * 21
    assert (found.action[2], found.value[2], found.policy[2].any()) == (-1, 0, False)


@pytest.mark.parametrize("answer, error, words", [
    (lambda p, v: 1 / 0, ZeroDivisionError, "division"),
    (lambda p, v: p, TypeError, "priors and values, not ndarray"),
    (lambda p, v: (p[:, :64], v), ludex.Error, r"priors of the shape \(2, 64\), not \(2, 65\)"),
    (lambda p, v: (p, 0), ludex.Error, r"values of the shape \(\), not \(2,\)"),
    (lambda p, v: (p, [0, np.nan]), ludex.Error, "NaN as a value in row 1"),
    (lambda p, v: (p * np.nan, v), ludex.Error, "NaN as a prior in row 0"),
    (lambda p, v: (p * np.inf, v), ludex.Error, "inf as a prior"),
    (lambda p, v: (-p, v), ludex.Error, "not a logit"),
    (lambda p, v: (p, v + 2), ludex.Error, "from -1 to 1")])
def test_a_wrong_answer_is_a_clear_error(answer, error, words):
    with pytest.raises(error, match=words):
        othello.search([othello.start()] * 2, lambda *rows: answer(*constant(*rows)))


@pytest.mark.parametrize("states, settings, words", [
    ([], {}, "number of states"), ([ludex.game("velmar").start()], {}, "index 0 is of another"),
    ([othello.start()] * 1000, {"simulations": 10**6}, "fewer states at once"),
    ([othello.start()], {"method": "uct"}, "'puct' or 'gumbel'"),
    ([othello.start()], {"exploration": math.nan}, "exploration is from")])
def test_a_wrong_call_is_refused(states, settings, words):
    with pytest.raises(ludex.Error, match=words):
        othello.search(states, constant, **settings)


def test_ctrl_c_ends_a_search_that_has_nothing_left_to_ask():
    game, before = ludex.game("roshambo", rounds=1), signal.getsignal(signal.SIGALRM)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    with pytest.raises(KeyboardInterrupt):
        game.search([game.start()], constant, 2**24)
    signal.signal(signal.SIGALRM, before)


@pytest.mark.parametrize("name, options", GAMES)
@pytest.mark.parametrize("method", ["puct", "gumbel"])
def test_self_play_gives_the_commands_arrays(command, name, options, method):
    flags = [word for key, value in options.items() for word in (f"--{key}", value)]
    command("selfplay", name, *flags, "--bot", "random", "--games", 1, "-o", "theirs.npz")
    game, sizes = ludex.game(name, **options), set()

    def noting(observations, masks):
        sizes.add(len(masks))
        return quirky(observations, masks)

    ours, again = (ludex.selfplay(game, noting, 5, 8, method=method, batch_size=2, seed=1)
                   for _ in range(2))
    assert {key: (rows.dtype, rows.shape[1:]) for key, rows in ours.items()} == {
        key: (rows.dtype, rows.shape[1:]) for key, rows in np.load("theirs.npz").items()}
    assert all(np.array_equal(ours[key], again[key]) for key in ours)
    assert sizes == {2} and set(ours["game"]) == {*range(5)}
    assert ours["policy"].sum(1) == pytest.approx(1, abs=1e-5)
    assert not ours["policy"][~ours["legal_action_mask"]].any()


def test_self_play_has_the_searchs_findings_in_each_row():
    rows = ludex.selfplay(othello, quirky, 1, 12, noise=False, temperature=0)
    state, found = othello.start(), None
    for row in range(len(rows["action"])):
        found = othello.search([state], quirky, 12, reuse=found)
        for key in ("policy", "value", "action"):
            assert np.array_equal(rows[key][row], getattr(found, key)[0])
        state.play(found.action[0])
    assert rows["outcome"][0] == state.returns()[0] and state.to_move is None
