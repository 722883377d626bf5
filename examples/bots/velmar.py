#!/usr/bin/env python3
"""A Velmar bot that tries each play in random games, guessing the hidden cards anew for each.

    ludex match velmar --bot 'mine=ugi:python3 velmar.py' --bot random
"""
import random

import ludex

TRIALS = 20


def choose(state: ludex.State) -> int:
    assert state.to_move is not None
    seat: int = state.to_move
    luck = random.Random(state.view(seat))

    def trial(action: int, seed: int) -> int:
        game = state.resample(seat, seed)
        game.play(action)
        while game.to_move is not None:
            game.play(luck.choice(game.legal_actions()))
        return game.returns()[seat]

    return max(state.legal_actions(),
               key=lambda action: sum(trial(action, seed) for seed in range(TRIALS)))


ludex.run_bot(choose, name="Guesser")
