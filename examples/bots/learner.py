#!/usr/bin/env python3
"""AlphaZero for Othello, in NumPy alone: a network learns from the search that it guides.

    python3 learner.py train weights.npz
    ludex match othello --bot 'learner=ugi:python3 learner.py play weights.npz' --bot casual
"""
import sys
import time
from collections import deque
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ludex

Array = NDArray[Any]
WIDTHS = (128 + 65, 256, 128, 65 + 1)  # from the discs and the legal moves to logits and a value
GAMES, SIMULATIONS, ROUNDS_KEPT = 512, 16, 8
STEPS, ROWS, RATE = 150, 512, 0.002
PLAYING_SIMULATIONS = 200

game, rng = ludex.game("othello"), np.random.default_rng(1)


def forward(weights: list[Array], boards: Array, masks: Array) -> tuple[list[Array], Array, Array]:
    """Each layer's input, the probability of each action, and the expected return."""
    layers = [np.hstack([boards.reshape(-1, 128), masks]).astype(np.float32)]
    for matrix in weights[:-1]:
        layers.append(np.maximum(layers[-1] @ matrix, 0))
    outputs = layers[-1] @ weights[-1]
    logits = np.where(masks, outputs[:, :-1], -np.inf)
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return layers, odds / odds.sum(1, keepdims=True), np.tanh(outputs[:, -1])


def evaluate(weights: list[Array], boards: Array, masks: Array) -> tuple[Array, Array]:
    return forward(weights, boards, masks)[1:]


def slopes(weights: list[Array], boards: Array, masks: Array, policy: Array,
           target: Array) -> list[Array]:
    """Of the cross-entropies of the policy and of the value."""
    layers, priors, values = forward(weights, boards, masks)
    error, found = np.column_stack([priors - policy, values - target]) / len(target), []
    for matrix, layer in zip(weights[::-1], layers[::-1]):
        found.append(layer.T @ error)
        error = error @ matrix.T * (layer > 0)
    return found[::-1]


def sample(rounds: deque[dict[str, Array]]) -> tuple[Array, Array, Array, Array]:
    """Rows of one of the last rounds, under one of the board's eight symmetries."""
    data = rounds[rng.integers(len(rounds))]
    rows = rng.integers(len(data["value"]), size=ROWS)
    squares = np.rot90(np.arange(64).reshape(8, 8), int(rng.integers(4)))[::rng.choice([1, -1])]
    actions = np.append(squares, 64)
    return (data["observation"][rows].reshape(-1, 64, 2)[:, actions[:64]],
            data["legal_action_mask"][rows][:, actions], data["policy"][rows][:, actions],
            (data["outcome"][rows] + data["value"][rows]) / 2)


def train(path: str, minutes: float) -> list[Array]:
    weights = [rng.normal(0, fan_in**-0.5, (fan_in, fan_out)).astype(np.float32)
               for fan_in, fan_out in zip(WIDTHS, WIDTHS[1:])]
    moments = [(np.zeros_like(matrix), np.full_like(matrix, 1e-5)) for matrix in weights]
    rounds: deque[dict[str, Array]] = deque(maxlen=ROUNDS_KEPT)
    start = time.monotonic()
    while (left := 1 - (time.monotonic() - start) / (60 * minutes)) > 0:
        rounds.append(ludex.selfplay(game, partial(evaluate, weights), GAMES, SIMULATIONS,
                                     method="gumbel", temperature_moves=8,
                                     seed=int(rng.integers(2**32))))
        for _ in range(STEPS):  # of Adam, at a rate that falls to 0
            for matrix, (mean, square), slope in zip(weights, moments,
                                                     slopes(weights, *sample(rounds))):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 + 1e-14 - square)
                matrix -= RATE * left * mean / np.sqrt(square)
        np.savez(path, *weights)
    return weights


def choose(weights: list[Array], states: list[ludex.State]) -> Array:
    return game.search(states, partial(evaluate, weights), PLAYING_SIMULATIONS).action


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["train", path, *minutes]:
            weights = train(path, float(minutes[0]) if minutes else 10)
            learner = ludex.Batched(partial(choose, weights))
            print(ludex.match(game, {"learner": learner, "casual": "casual"}, 400, anchor="casual"))
        case ["play", path]:
            weights = list(np.load(path).values())
            ludex.run_bot(lambda state: int(choose(weights, [state])[0]), name="Learner")
        case _:
            sys.exit("Usage: learner.py train FILE.npz [MINUTES], or learner.py play FILE.npz")
