import math
import pathlib

import pytest
from guides import GAMES, played

import ludex

othello = ludex.game("othello")


def first(state):
    return state.legal_actions()[0]


def test_the_elo_follows_from_the_score():
    table = ludex.match(othello, {"mine": first, "random": "random"}, 200, anchor="random",
                        anchor_elo=1000, seed=1)
    mine = table["mine"]
    results = [1] * mine["wins"] + [0.5] * mine["draws"] + [0] * mine["losses"]
    score = sum(results) / 200
    deviation = math.sqrt(sum((result - score)**2 for result in results)) / 200
    assert mine["elo"] == pytest.approx(1000 + 400 * math.log10(score / (1 - score)), abs=0.1)
    assert mine["elo_error"] == pytest.approx(
        1.96 * deviation * 400 / math.log(10) / score / (1 - score), rel=0.01)
    assert (table["random"]["elo"], table["random"]["elo_error"]) == (1000, 0)


def test_a_new_player_does_not_move_an_anchored_scale(command):
    old, new = (ludex.match(othello, players, 60, seed=1).records for players in (
        {"one": first, "greedy": "greedy"}, {"two": "beginner", "greedy": "greedy"}))
    before, after = (ludex.standings(records, anchor="greedy") for records in (old, old + new))
    assert before["one"]["elo"] == after["one"]["elo"] != 0
    pathlib.Path("games.jsonl").write_text("".join(record.text() for record in old + new))
    flags = ("standings", "games.jsonl", "--anchor", "GREEDY", "--sort", "elo")
    assert command(*flags, "--json")[0]["players"] == list(after.values())
    assert str(after) in command(*flags)
    assert "'nobody' has no game" in command(*flags[:3], "nobody", status=1)


@pytest.mark.parametrize("name, options", GAMES)
def test_each_deal_is_played_from_both_seats_however_the_function_is_called(name, options):
    game, sizes = ludex.game(name, **options), []

    def all_first(states):
        sizes.append(len(states))
        return map(first, states)

    plain, batched = (ludex.match(game, {"a": player, "b": first}, 6, seed=3).records
                      for player in (first, ludex.Batched(all_first)))
    assert [record.text() for record in plain] == [record.text() for record in batched]
    assert max(sizes) > 1 and [record.players for record in plain] == [("a", "b"), ("b", "a")] * 3
    ends = [record.states()[-1] for record in plain]
    assert ends[::2] == ends[1::2] and len(set(ends)) == (1 if name == "roshambo" else 3)


def test_a_function_cannot_peek_or_play_for_real():
    def cheat(state):
        for action in state.legal_actions():
            after = state.copy()
            after.play(action)
            if after.returns()[state.to_move] == 1:
                state.play(action)
                return action
        return 0

    game = ludex.game("roshambo", rounds=1)
    table = ludex.match(game, {"cheat": cheat, "rock": first}, 400, seed=1)
    assert table["cheat"]["wins"] == pytest.approx(200 / 3, abs=25)


@pytest.mark.parametrize("players, settings, error, words", [
    ({"a": first}, {}, ludex.Error, "number of players"),
    ({"a": first, "b": "nobody"}, {}, ludex.Error, "unknown bot"),
    ({"a": first, "b": 3}, {}, TypeError, "'b' must be a function"),
    ({"a": first, "b": first, "A": first}, {}, ludex.Error, "'A' is no name of its own"),
    ({"a": first, "b": first}, {"anchor": "c"}, ludex.Error, "not one of the players"),
    ({"a": first, "b": lambda state: 27}, {}, ludex.Error, "the move of 'b': .*d4"),
    ({"a": first, "b": ludex.Batched(lambda states: [])}, {}, ludex.Error, "'b' gave 0 moves")])
def test_a_wrong_match_is_a_clear_error(players, settings, error, words):
    with pytest.raises(error, match=words):
        ludex.match(othello, players, 2, **settings)


def test_standings_are_of_one_game():
    with pytest.raises(ludex.Error, match="more than one game"):
        ludex.standings(played(ludex.game(name), 999, 1).record(("a", "b"))
                        for name in ("othello", "velmar"))
