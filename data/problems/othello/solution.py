"""Replays the moves and counts the discs."""
import sys

STARTS = {
    "a": "." * 27 + "OX......XO" + "." * 27,
    "b": "X......O.X....O...X..O.....XO......OX.....O..X...O....X.O......X",
    "c": "..XXOO.." * 8,
}

start, _, *numbers = sys.stdin.read().split()
board = {(at // 8 + 1, at % 8 + 1): disc for at, disc in enumerate(STARTS[start])}
own, other = "X", "O"
for row, column in zip(map(int, numbers[::2]), map(int, numbers[1::2])):
    for down in (-1, 0, 1):
        for right in (-1, 0, 1):
            steps = 1
            while board.get((row + steps * down, column + steps * right)) == other:
                steps += 1
            if board.get((row + steps * down, column + steps * right)) == own:
                for step in range(steps):
                    board[row + step * down, column + step * right] = own
    own, other = other, own
discs = list(board.values())
print(discs.count("X"), discs.count("O"))
