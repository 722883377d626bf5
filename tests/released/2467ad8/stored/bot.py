#!/usr/bin/env python3
"""A bot for any game that needs nothing installed. It plays a random legal move.

    ludex match othello --bot 'mine=ugi:python3 plain.py' --bot random
"""
import random
import sys

moves: list[str] = []
for line in sys.stdin:
    match line.split():
        case ["ugi"]:
            # Declaring these options is what makes the referee send them.
            for option in ("seed type spin", "legalmoves type check", "gameover type check"):
                print("option name", option)
            print("ugiok", flush=True)
        case ["setoption", "name", "seed", "value", seed]:
            random.seed(seed)
        case ["isready"]:
            print("readyok", flush=True)
        case ["legalmoves", *legal]:
            moves = legal
        case ["go", *_]:
            print("bestmove", random.choice(moves), flush=True)
        case ["gameover", result, *_]:
            print("That was a", result, file=sys.stderr)  # `match --log` keeps this
        case ["quit"]:
            break
