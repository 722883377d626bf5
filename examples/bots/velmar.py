#!/usr/bin/env python3
"""A Velmar bot that plays its strongest card where the contest is closest.

    ludex match velmar --bot 'mine=ugi:python3 velmar.py' --bot random
"""
import json
import sys
from typing import Any


def choose(view: dict[str, list[str]], card_set: dict[str, Any]) -> str:
    cards = {card["name"].replace(" ", "_"): card for card in card_set["cards"]}
    me, rival = ("1", "2") if view["seat"] == ["1"] else ("2", "1")

    def power(names: list[str]) -> int:
        # What abilities have done to a card follows its name, after an @.
        return sum(cards[name.split("@")[0]]["power"] for name in names)

    def appeal(move: str) -> tuple[int, int]:
        card, place = move.split("@")
        return power([card]), -abs(power(view[place + me]) - power(view[place + rival]))

    # The moves are listed where abilities can change them.
    moves = view.get("legal") or [
        f"{name}@{place}" for name in view["hand"] for place in ("left", "center", "right")
        if cards[name]["cost"] <= int(view["energy"][0])
        and len(view[place + me]) < card_set["rules"]["spots"]]
    return max((move for move in moves if move != "end"), key=appeal, default="end")


rules: dict[str, Any] = {}
position: dict[str, list[str]] = {}
for line in sys.stdin:
    match line.split():
        case ["ugi"]:
            # Declaring this option is what makes the referee send the cards.
            print("id name Brawler\noption name cards type string\nugiok", flush=True)
        case ["setoption", "name", "cards", "value", *text]:
            rules = json.loads(" ".join(text))
        case ["isready"]:
            print("readyok", flush=True)
        case ["position", "fen", *words]:
            # seat=1 turn=2 energy=2 hand=Ranger,Gale left1=Voidclaw left2= ...
            pairs = (word.split("=", 1) for word in words)
            position = {key: value.split(",") if value else [] for key, value in pairs}
        case ["go", *_]:
            print("bestmove", choose(position, rules), flush=True)
        case ["quit"]:
            break
