"""Evaluators and positions that several tests use."""
import random

import numpy as np


def constant(observations, masks):
    return np.ones(masks.shape), np.zeros(len(masks))


def quirky(observations, masks):
    """Its opinions are arbitrary, but depend on nothing except the row."""
    cells = observations.reshape(len(masks), -1)
    phase = (cells * np.sqrt(np.arange(cells.shape[1]) + 2)).sum(1)
    return 1.1 + np.sin(np.outer(phase, np.arange(masks.shape[1]) + 1)), 0.9 * np.sin(phase)


def played(game, moves, seed):
    """The state after so many random moves, or at the end."""
    state, luck = game.start(seed), random.Random(seed)
    while state.to_move is not None and len(state.history()) < moves:
        state.play(luck.choice(state.legal_actions()))
    return state


GAMES = [("othello", {}), ("roshambo", {"rounds": 10}), ("velmar", {}),
         ("velmar", {"set": "expansion"})]
