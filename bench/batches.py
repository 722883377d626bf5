#!/usr/bin/env python3
"""Usage: bench/batches.py [PGX_FOLDER]

Measures the installed ludex package, in turns with Pgx if the folder that holds `pgx` is given,
after checking that the two play Othello alike. It prints the medians of five runs.
"""
import os
import random
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ludex

Run = Callable[[], float]
PASS = 64
rng = np.random.default_rng(1)


def random_actions(mask: Any) -> NDArray[Any]:
    return np.asarray(((rng.random(mask.shape, np.float32) + 1) * mask).argmax(1), np.int32)


def batch_run(game: ludex.Game, size: int, threads: int = 1) -> Run:
    """The actions are chosen beforehand, so that only the steps are timed."""
    batch, script, steps = game.batch(size, seed=1), [], 2_000_000 // size
    for _ in range(steps):
        script.append(random_actions(batch.legal_action_mask))
        batch.step(script[-1])

    def run() -> float:
        seconds, games = 0.0, 0
        while seconds < 0.5:
            batch = game.batch(size, seed=1, threads=threads)
            start = time.perf_counter()
            for actions in script:
                batch.step(actions)
            seconds += time.perf_counter() - start
            games += size
        return games * steps / seconds
    return run


def state_run(game: ludex.Game) -> Run:
    def run() -> float:
        moves, start = 0, time.perf_counter()
        while moves < 200_000:
            state = game.start(seed=moves)
            while state.to_move is not None:
                state.play(random.choice(state.legal_actions()))
                moves += 1
        return moves / (time.perf_counter() - start)
    return run


def check_against(pgx: Any, jax: Any, size: int = 1024, steps: int = 1000) -> None:
    env = pgx.make("othello")
    start = jax.vmap(env.init)(jax.random.split(jax.random.PRNGKey(0), size))
    # Pgx draws which player is Black.
    theirs = start = start.replace(current_player=0 * start.current_player)
    step = jax.jit(jax.vmap(env.step))
    where = jax.jit(jax.vmap(lambda flag, yes, no: jax.lax.cond(flag, lambda: yes, lambda: no)))
    ours, games, blocked = ludex.game("othello").batch(size), 0, 0
    for _ in range(steps):
        for name in ("observation", "legal_action_mask", "current_player"):
            assert np.array_equal(getattr(ours, name), getattr(theirs, name)), name
        actions = random_actions(ours.legal_action_mask)
        ours.step(actions)
        theirs = step(theirs, actions)
        # Where neither side can move, Pgx has both pass before it ends the game.
        blocked += int((ours.terminated & ~theirs.terminated).sum())
        for _ in range(2):
            is_blocked = ours.terminated & ~np.asarray(theirs.terminated)
            assert theirs.legal_action_mask[is_blocked, PASS].all()
            theirs = where(is_blocked, step(theirs, np.full(size, PASS, np.int32)), theirs)
        assert np.array_equal(ours.terminated, theirs.terminated)
        assert np.array_equal(ours.rewards, theirs.rewards)
        theirs = where(ours.terminated, start, theirs)
        games += int(ours.terminated.sum())
    print(f"Pgx agrees on {size * steps} steps and {games} games, {blocked} after two more passes")


def pgx_run(folder: str, size: int = 1024, steps: int = 300) -> Run:
    sys.path.insert(0, folder)
    import jax
    import pgx
    from pgx.experimental import auto_reset
    check_against(pgx, jax)

    env, keys = pgx.make("othello"), jax.random.split(jax.random.PRNGKey(0), size)
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    state = first = jax.vmap(env.init)(keys)
    script = []
    for _ in range(steps):
        script.append(jax.device_put(random_actions(state.legal_action_mask)))
        state = step(state, script[-1], keys)

    def run() -> float:
        state, start = first, time.perf_counter()
        for actions in script:
            state = step(state, actions, keys)
        jax.block_until_ready(state)
        return size * steps / (time.perf_counter() - start)
    return run


def report(title: str, *runs: Run) -> None:
    rows = [[run() for run in runs] for _ in range(5)]
    rates = " / ".join(f"{statistics.median(column) / 1e6:.3g}" for column in zip(*rows))
    ratio = f", ratio {statistics.median(a / b for a, b in rows):.2f}" if len(runs) == 2 else ""
    print(f"{title}: {rates} M a second{ratio}", flush=True)


def main() -> None:
    othello, velmar, roshambo = map(ludex.game, ("othello", "velmar", "roshambo"))
    for game, size in ((othello, 1024), (othello, 16384), (velmar, 1024), (velmar, 16384)):
        report(f"{game.name} steps at {size} games, two threads / one",
               batch_run(game, size, 2), batch_run(game, size))

    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    if len(sys.argv) > 1:
        report("Othello steps, Ludex / Pgx", batch_run(othello, 1024), pgx_run(sys.argv[1]))
    for game in (othello, velmar, roshambo):
        report(f"{game.name} steps", batch_run(game, 1024))
        report(f"{game.name} moves of one state", state_run(game))
    report("velmar steps with the expansion",
           batch_run(ludex.game("velmar", set="expansion"), 1024))


if __name__ == "__main__":
    main()
