#!/usr/bin/env python3
"""An Othello bot that learns by playing itself: a small network, trained by policy gradient.

    python3 learner.py train weights.npz
    ludex match othello --bot 'learner=ugi:python3 learner.py play weights.npz' --bot greedy
"""
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ludex

Array = NDArray[Any]
GAMES, MOVES, HIDDEN, RATE = 256, 64, 128, 0.003
rng = np.random.default_rng(1)


def forward(weights: list[Array], boards: Array, masks: Array) -> tuple[Array, Array, Array]:
    """The hidden layer, the chance of each action, and the expected return."""
    hidden = np.maximum(boards @ weights[0], 0)
    outputs = hidden @ weights[1]
    logits = np.where(masks, outputs[:, :-1], -np.inf)
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return hidden, odds / odds.sum(1, keepdims=True), outputs[:, -1]


def experience(weights: list[Array], batch: ludex.Batch) -> list[Array]:
    """Boards, masks, the actions drawn, and what they led to for the side that moved."""
    steps = []
    for _ in range(MOVES):
        boards = batch.observation.reshape(GAMES, -1).astype(np.float32)
        masks, sides = batch.legal_action_mask, 1 - 2 * batch.current_player
        _, policy, values = forward(weights, boards, masks)
        actions = (policy / rng.exponential(size=policy.shape)).argmax(1)
        batch.step(actions)
        steps.append((boards, masks, actions, sides, values, batch.rewards, batch.terminated))

    rows, ahead = [], steps[-1][3] * steps[-1][4]  # for Black
    for boards, masks, actions, sides, values, rewards, ended in reversed(steps):
        ahead = np.where(ended, rewards[:, 0], ahead)
        rows.append((boards, masks, actions, sides * ahead))
        ahead = 0.9 * ahead + 0.1 * sides * values
    return [np.concatenate(column) for column in zip(*rows)]


def train(rounds: int) -> list[Array]:
    weights = [rng.normal(0, scale, shape).astype(np.float32)
               for scale, shape in ((0.1, (128, HIDDEN)), (0.01, (HIDDEN, 65 + 1)))]
    sizes = [np.full_like(layer, 1e-6) for layer in weights]
    batch = ludex.game("othello").batch(GAMES, seed=1)
    for _ in range(rounds):
        boards, masks, actions, returns = experience(weights, batch)
        hidden, policy, values = forward(weights, boards, masks)
        # Actions that did better than expected become likelier, and the expectation is corrected.
        directions = np.column_stack([np.eye(65)[actions] - policy, np.ones(len(actions))])
        upper = (directions * (returns - values)[:, None] / len(actions)).astype(np.float32)
        slopes = [boards.T @ (upper @ weights[1].T * (hidden > 0)), hidden.T @ upper]
        for layer, size, slope in zip(weights, sizes, slopes):
            size += 0.05 * (slope**2 - size)
            layer += RATE * slope / np.sqrt(size + 1e-12)
    return weights


def play(weights: list[Array]) -> None:
    def choose(state: ludex.State) -> int:
        assert state.to_move is not None
        board = state.observation(state.to_move).reshape(1, -1)
        return int(forward(weights, board, state.legal_action_mask())[1].argmax())

    ludex.run_bot(choose, name="Learner")


match sys.argv[1:]:
    case ["train", path, *rounds]:
        np.savez(path, *train(int(rounds[0]) if rounds else 1000))
    case ["play", path]:
        play(list(np.load(path).values()))
    case _:
        sys.exit("Usage: learner.py train FILE.npz [ROUNDS], or learner.py play FILE.npz")
