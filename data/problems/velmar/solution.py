"""Resolves the three locations."""
import sys

POWERS = {"Seraphina": 1, "Frostwhisper": 2, "Voidclaw": 3, "Ironwood": 3, "Vexia": 3, "Ranger": 4,
          "Gale": 5, "Shadow": 6, "Thunderheart": 6, "Anvil": 7, "Zenith": 4, "Guardian": 8}


def power(line: str, is_center: bool) -> int:
    cards = line.split()[1:]
    return (sum(POWERS[card] for card in cards)
            + cards.count("Seraphina") * (len(cards) - 1)
            + cards.count("Thunderheart") * (6 if len(cards) == 4 else 0)
            + cards.count("Zenith") * (5 if is_center else 0))


lines = sys.stdin.read().splitlines()
leads = [power(lines[at], at == 2) - power(lines[at + 1], at == 2) for at in (0, 2, 4)]
result = sum((lead > 0) - (lead < 0) for lead in leads) or sum(leads)
print("Player 1" if result > 0 else "Player 2" if result < 0 else "Tie")
