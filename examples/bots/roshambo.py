#!/usr/bin/env python3
"""A Roshambo bot that expects its rival to follow each throw as it usually has.

    ludex match roshambo --bot 'mine=ugi:python3 roshambo.py' --bot greedy
"""
import sys
from collections import Counter, defaultdict

BEATS = {"rock": "paper", "paper": "scissors", "scissors": "rock"}

followers: defaultdict[str, Counter[str]] = defaultdict(Counter)
their_last = ""

for line in sys.stdin:
    match line.split():
        case ["ugi"]:
            print("id name Habit spotter\nugiok", flush=True)
        case ["isready"]:
            print("readyok", flush=True)
        case ["uginewgame"]:
            followers.clear()
            their_last = ""
        case ["position", "fen", *words]:
            # seat=1 round=3 score=1,0 last=rock,paper
            view = dict(word.split("=") for word in words)
            if view["last"]:
                thrown = view["last"].split(",")[2 - int(view["seat"])]
                followers[their_last][thrown] += 1
                their_last = thrown
        case ["go", *_]:
            expected = max(BEATS, key=lambda throw: followers[their_last][throw])
            print("bestmove", BEATS[expected], flush=True)
        case ["quit"]:
            break
