"""Exits with 42 if the input keeps to the statement, and with 43 if not."""
import itertools
import re
import sys

COSTS = {"Seraphina": 1, "Frostwhisper": 1, "Voidclaw": 1, "Ironwood": 1, "Vexia": 2, "Ranger": 2,
         "Gale": 3, "Shadow": 4, "Thunderheart": 5, "Anvil": 5, "Zenith": 6, "Guardian": 6}


def require(holds: object, rule: str) -> None:
    if not holds:
        print(rule, file=sys.stderr)
        sys.exit(43)


def can_play(costs: list[int]) -> bool:
    """Follows each way to play, as the costs still to pay and the number of cards in hand."""
    ways = {(tuple(sorted(costs)), 7)}
    for energy in range(1, 7):
        ways = {(tuple(rest), min(hand + 1, 7) - count)
                for unpaid, hand in ways
                for count in range(min(hand + 1, energy) + 1)
                for paid in set(itertools.combinations(unpaid, count)) if sum(paid) <= energy
                for rest in [[cost for cost in range(1, 7)
                              for _ in range(unpaid.count(cost) - paid.count(cost))]]}
    return any(not unpaid for unpaid, _ in ways)


text = sys.stdin.buffer.read().decode("latin-1")
require(re.fullmatch(f"([0-4]( ({'|'.join(COSTS)}))*\n){{6}}", text),
        "expected six lines, each a count up to 4 and names of cards")
rows = [line.split() for line in text.splitlines()]
require(all(int(row[0]) == len(row) - 1 for row in rows), "a count is not the number of cards")
for player in (0, 1):
    require(can_play([COSTS[card] for row in rows[player::2] for card in row[1:]]),
            f"player {player + 1} cannot have played these cards in six turns")
sys.exit(42)
