#!/usr/bin/env python3
"""An Othello bot that takes corners, and otherwise leaves its rival few moves.

    ludex match othello --bot 'mine=ugi:python3 othello.py' --bot greedy
"""
import ludex

CORNERS = ("a1", "h1", "a8", "h8")


def choose(state: ludex.State) -> str:
    def replies(move: str) -> int:
        after = state.copy()
        after.play(move)
        return len(after.legal_actions())

    return min(state.legal_moves(), key=lambda move: (move not in CORNERS, replies(move)))


ludex.run_bot(choose, name="Corner taker")
