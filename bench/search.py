#!/usr/bin/env python3
"""Usage: bench/search.py [PGX_FOLDER MCTX_FOLDER]

Measures the installed package's guided search on one core. Given the folders that hold `pgx` and
`mctx`, it takes turns with them, after checking that the two Gumbel searches agree.
"""
import os
import random
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from batches import Run, report

import ludex

GAMES, SIMULATIONS = 256, 64
Evaluate = Callable[[Any, Any], tuple[Any, Any]]


def constant(xp: Any, game: ludex.Game) -> Evaluate:
    return lambda observations, masks: (xp.ones(masks.shape, "f4"), xp.zeros(len(masks), "f4"))


def small_network(xp: Any, game: ludex.Game) -> Evaluate:
    """One hidden layer of 128, with random weights. `xp` is NumPy, or JAX's likeness of it."""
    rng, cells = np.random.default_rng(1), int(np.prod(game.observation_shape))
    lower, upper = (xp.asarray(rng.normal(0, shape[0]**-0.5, shape), "f4")
                    for shape in ((cells, 128), (128, game.num_actions + 1)))

    def evaluate(observations: Any, masks: Any) -> tuple[Any, Any]:
        outputs = xp.tanh(observations.reshape(-1, cells).astype("f4") @ lower) @ upper
        return xp.exp(outputs[:, 1:]), xp.tanh(outputs[:, 0])
    return evaluate


def random_states(game: ludex.Game, moves: int) -> list[ludex.State]:
    luck, states = random.Random(1), [game.start(seed) for seed in range(GAMES)]
    for state in states * moves:
        state.play(luck.choice(state.legal_actions()))
    return states


def timed(search: Callable[[], object]) -> Run:
    def run() -> float:
        searches, start = 0, time.perf_counter()
        while time.perf_counter() < start + 0.5:
            search()
            searches += 1
        return searches * GAMES * SIMULATIONS / (time.perf_counter() - start)
    search()
    return run


def ours(states: list[ludex.State], evaluate: Evaluate, method: str) -> Run:
    game = states[0].game
    return timed(lambda: game.search(states, evaluate, SIMULATIONS, method=method, noise=True))


def theirs(states: list[ludex.State], evaluate: Evaluate, method: str,
           **settings: float) -> Callable[[], Any]:
    """Set up as in Pgx's own AlphaZero example."""
    import jax
    import jax.numpy as jnp
    import mctx
    import pgx
    env, key = pgx.make("othello"), jax.random.PRNGKey(0)
    step, roots = jax.jit(jax.vmap(env.step)), jax.vmap(env.init)(jax.random.split(key, GAMES))
    for actions in np.array([state.history() for state in states], np.int32).T:
        roots = step(roots, actions)

    def appraise(leaves: Any) -> tuple[Any, Any]:
        priors, values = evaluate(leaves.observation, leaves.legal_action_mask)
        return (jnp.where(leaves.legal_action_mask, jnp.log(priors), jnp.finfo("f4").min),
                jnp.where(leaves.terminated, 0, values))

    def expand(_weights: None, _key: Any, actions: Any, nodes: Any) -> tuple[Any, Any]:
        leaves = step(nodes, actions)
        rewards = leaves.rewards[jnp.arange(GAMES), nodes.current_player]
        discounts = jnp.where(leaves.terminated, 0.0, -1.0)
        logits, values = appraise(leaves)
        return mctx.RecurrentFnOutput(reward=rewards, discount=discounts, prior_logits=logits,
                                      value=values), leaves

    def search(roots: Any) -> Any:
        logits, values = appraise(roots)
        policy = mctx.muzero_policy if method == "puct" else mctx.gumbel_muzero_policy
        root = mctx.RootFnOutput(prior_logits=logits, value=values, embedding=roots)
        found = policy((), key, root, expand, SIMULATIONS, ~roots.legal_action_mask, **settings)
        return found.action, found.action_weights
    compiled = jax.jit(search)
    return lambda: jax.block_until_ready(compiled(roots))


def compare() -> None:
    import jax.numpy as jnp
    othello = ludex.game("othello")
    states = random_states(othello, 20)
    found = othello.search(states, small_network(np, othello), SIMULATIONS, method="gumbel")
    action, policy = theirs(states, small_network(jnp, othello), "gumbel", gumbel_scale=0)()
    alike = (found.action == action) & (abs(found.policy - policy).max(1) < 0.001)
    print(f"mctx has the same action and policy in {alike.sum()} of {GAMES} Gumbel searches")
    for moves, evaluator in ((0, constant), (20, constant), (20, small_network)):
        states = random_states(othello, moves)
        for method in ("puct", "gumbel"):
            report(f"Othello after {moves} moves, {evaluator.__name__}, {method}, Ludex / mctx",
                   ours(states, evaluator(np, othello), method),
                   timed(theirs(states, evaluator(jnp, othello), method)))


os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
if sys.argv[1:]:
    sys.path += sys.argv[1:]
    compare()
for cards in ("base", "expansion"):
    velmar = ludex.game("velmar", set=cards)
    for evaluator in (constant, small_network):
        report(f"Velmar, {cards}, {evaluator.__name__}, puct",
               ours(random_states(velmar, 10), evaluator(np, velmar), "puct"))
