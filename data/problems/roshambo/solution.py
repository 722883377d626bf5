"""Scores each game on the sheet."""
import sys

# Each kind beats the next. No word means two things, so the language does not matter.
KINDS = [
    "Kamen Rock Pierre Stein Ko Koe Sasso Roccia Guu Kamien Piedra",
    "Nuzky Scissors Ciseaux Schere Ollo Olloo Forbice Choki Nozyce Tijera",
    "Papir Paper Feuille Papier Carta Rete Paa Papel",
]
KIND_OF = {word: kind for kind, words in enumerate(KINDS) for word in words.split()}

for number, game in enumerate(sys.stdin.read().replace(".", "").split("-"), 1):
    _, first, _, second, *words = game.split()
    gaps = [(KIND_OF[b] - KIND_OF[a]) % 3 for a, b in zip(words[::2], words[1::2])]
    scores = gaps.count(1), gaps.count(2)
    print(f"Game #{number}:")
    for name, score in zip((first, second), scores):
        print(f"{name}: {score} {'point' if score == 1 else 'points'}")
    if scores[0] == scores[1]:
        print("TIED GAME\n")
    else:
        print(f"WINNER: {first if scores[0] > scores[1] else second}\n")
