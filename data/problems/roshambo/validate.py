"""Exits with 42 if the input keeps to the statement, and with 43 if not."""
import re
import sys

WORDS = {
    "cs": "Kamen|Nuzky|Papir",
    "en": "Rock|Scissors|Paper",
    "fr": "Pierre|Ciseaux|Feuille",
    "de": "Stein|Schere|Papier",
    "hu": "Ko|Koe|Ollo|Olloo|Papir",
    "it": "Sasso|Roccia|Forbice|Carta|Rete",
    "jp": "Guu|Choki|Paa",
    "pl": "Kamien|Nozyce|Papier",
    "es": "Piedra|Tijera|Papel",
}


def require(holds: object, rule: str) -> None:
    if not holds:
        print(rule, file=sys.stderr)
        sys.exit(43)


text = sys.stdin.buffer.read().decode("latin-1")
require(text.endswith("\n.\n"), "the last line must be a full stop")
for number, game in enumerate(text[:-3].split("\n-\n"), 1):
    lines = game.split("\n")
    require(2 <= len(lines) <= 102, f"game {number} needs two players and at most 100 rounds")
    for line in lines[:2]:
        require(re.fullmatch(f"({'|'.join(WORDS)}) [A-Za-z]{{1,20}}", line),
                f"game {number}: {line!r} is not a code and a name")
    for line in lines[2:]:
        require(re.fullmatch(f"({WORDS[lines[0][:2]]}) ({WORDS[lines[1][:2]]})", line),
                f"game {number}: {line!r} is not a word in each player's language")
sys.exit(42)
