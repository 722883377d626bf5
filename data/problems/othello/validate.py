"""Exits with 42 if the input keeps to the statement, and with 43 if not."""
import re
import sys

STARTS = {
    "a": "." * 27 + "OX......XO" + "." * 27,
    "b": "X......O.X....O...X..O.....XO......OX.....O..X...O....X.O......X",
    "c": "..XXOO.." * 8,
}


def require(holds: object, rule: str) -> None:
    if not holds:
        print(rule, file=sys.stderr)
        sys.exit(43)


text = sys.stdin.buffer.read().decode("latin-1")
require(re.fullmatch(r"[abc] ([12]?[0-9]|30)( [1-8] [1-8])*\n", text),
        "expected one line: a letter, a count up to 30, and rows and columns from 1 to 8")
start, count, *numbers = text.split()
require(len(numbers) == 2 * int(count), "the count is not the number of moves")
board = {(at // 8 + 1, at % 8 + 1): disc for at, disc in enumerate(STARTS[start])}
own, other = "X", "O"
for row, column in zip(map(int, numbers[::2]), map(int, numbers[1::2])):
    turned = []
    for down in (-1, 0, 1):
        for right in (-1, 0, 1):
            ray = [(row + step * down, column + step * right) for step in range(1, 8)]
            run = re.match(f"{other}+{own}", "".join(board.get(square, ".") for square in ray))
            turned += ray[:run.end()] if run else []
    require(board[row, column] == "." and turned, f"the move {row} {column} is illegal")
    board.update(dict.fromkeys([(row, column), *turned], own))
    own, other = other, own
sys.exit(42)
