#!/usr/bin/env python3
"""A Roshambo bot that expects its rival to follow each throw as it lately has.

    ludex match roshambo --bot 'mine=ugi:python3 roshambo.py' --bot greedy
"""
import ludex


def choose(state: ludex.State) -> int:
    assert state.to_move is not None
    # A row for each round, the latest first, with a 1 under the rival's throw.
    theirs = state.observation(state.to_move)[3:].reshape(-1, 2, 3)[:, 1]
    followers = theirs[1:].T @ theirs[:-1]
    expected = int((theirs[0] @ followers).argmax())
    return (expected + 1) % 3


ludex.run_bot(choose, name="Habit spotter", history=32)
