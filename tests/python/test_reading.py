import os
import pickle

import pytest

import ludex


@pytest.mark.parametrize("name", ["club.pgn", "othello.txt", "roshambo.txt", "velmar.txt"])
def test_verdicts_are_those_of_the_command_line(command, examples, name):
    expected = command("judge", examples / name, "--json")
    assert ludex.judge((examples / name).read_bytes()) == expected
    records = list(ludex.read(examples / name))
    assert [record.verdict for record in records] == expected
    for record in records + pickle.loads(pickle.dumps(records)):
        assert list(record.players) == record.verdict["players"]
        assert [state.history() for state in record.states()][-1:] in ([], [record.actions])


def test_a_record_has_moves_and_states():
    assert ludex.judge("a 1 5 6")[0]["score"] == [4, 1]
    record, = ludex.parse('[Event "Club"]\n[Black "Ann"]\n[White "Bob"]\n1. f5 d6 2. c3 *')
    assert (record.players, record.tags["Event"]) == (("Ann", "Bob"), "Club")
    assert record.moves == ["f5", "d6", "c3"]
    assert [state.score() for state in record.states()] == [(2, 2), (4, 1), (3, 3), (5, 2)]
    assert record.states()[-2].history() == record.actions[:2]
    assert ludex.parse(record.text("ggf"))[0].moves == record.moves


def test_errors_carry_the_diagnostic():
    with pytest.raises(ludex.Error, match="did you mean 'Voidclaw'") as caught:
        ludex.judge("0\n0\n1 Voidclw\n0\n0\n0\n")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (3, 3)
    errors = []
    assert len(ludex.parse("f5d6\nf5a1\nf5f6\n", on_error=errors.append)) == 2
    assert [error.number for error in errors] == [2]
    with pytest.raises(ludex.Error, match="unknown game"):
        ludex.parse("f5", game="chess", on_error=print)
    with pytest.raises(FileNotFoundError):
        ludex.read("no such file")


def test_a_wrong_stated_result_is_a_warning():
    with pytest.warns(UserWarning):
        verdict, = ludex.judge('[Result "0-64"]\ne6f4e3f6g5d6e7f5c5')
    assert verdict["disagrees"]


def test_wthor_names_and_tournament_files(command, examples):
    command("convert", examples / "club.pgn", "--to", "wthor", "-o", "club.wtb")
    command("match", "velmar", "--bot", "random", "--bot", "greedy", "--games", 4,
            "--db", "games.db")
    for name in ("club.wtb", "games.db"):
        assert [record.verdict for record in ludex.read(name)] == command("judge", name, "--json")


def test_a_league_gives_the_games_of_its_present_bots(command, tmp_path):
    for roster in ("a=random\nb=greedy\n", "a=random\nc=greedy\n"):
        (tmp_path / "roster").write_text(roster)
        command("match", "othello", "--roster", "roster", "--games", 2, "--db", "league.db",
                "--no-sandbox")
    players = [record.verdict["players"] for record in ludex.read("league.db")]
    assert players == [["a", "c"], ["c", "a"]]


def test_reading_streams_and_can_be_left():
    source, sink = os.pipe()
    os.write(sink, b"f5d6\n" * 5000)
    records = ludex.read(f"/dev/fd/{source}")
    assert next(records).moves == ["f5", "d6"]
    del records  # while the pipe is still open
    os.close(source)
    os.close(sink)


def test_a_forked_process_cannot_go_on_reading(tmp_path):
    (tmp_path / "games").write_text("f5d6\n" * 5000)
    records = ludex.read(tmp_path / "games")
    next(records)
    if (child := os.fork()) == 0:
        try:
            list(records)
        except ludex.Error:
            del records
            os._exit(0)
        os._exit(1)
    assert os.waitpid(child, 0)[1] == 0
    assert len(list(records)) == 4999
