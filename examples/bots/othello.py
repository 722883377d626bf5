#!/usr/bin/env python3
"""An Othello bot that takes corners, and otherwise leaves its rival few moves.

    ludex match othello --bot 'mine=ugi:python3 othello.py' --bot greedy
"""
import sys

Square = tuple[int, int]
Board = dict[Square, int]  # 1 for a disc of the side to move, -1 for the other side's

SQUARES = {f"{letter}{row + 1}": (row, column)
           for row in range(8) for column, letter in enumerate("abcdefgh")}
DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
START = "-" * 27 + "OX------XO" + "-" * 27


def flips(board: Board, square: Square) -> list[Square]:
    found = []
    for down, right in DIRECTIONS:
        run, at = [], (square[0] + down, square[1] + right)
        while board.get(at) == -1:
            run.append(at)
            at = (at[0] + down, at[1] + right)
        if board.get(at) == 1:
            found += run
    return found


def moves(board: Board) -> list[str]:
    return [name for name, at in SQUARES.items() if at not in board and flips(board, at)]


def after(board: Board, move: str) -> Board:
    taken = [] if move == "pass" else [SQUARES[move], *flips(board, SQUARES[move])]
    return {at: -disc for at, disc in board.items()} | {at: -1 for at in taken}


def read_position(words: list[str]) -> Board:
    """'startpos' or 'fen CELLS SIDE', and then perhaps 'moves f5 d6 ...'."""
    cells, side = words[1:3] if words[0] == "fen" else (START, "X")
    board = {divmod(index, 8): 1 if cell == side else -1
             for index, cell in enumerate(cells) if cell != "-"}
    for move in words[words.index("moves") + 1:] if "moves" in words else []:
        board = after(board, move)
    return board


def choose(board: Board) -> str:
    return min(moves(board), key=lambda move: (
        move not in ("a1", "h1", "a8", "h8"), len(moves(after(board, move)))))


position: Board = {}
for line in sys.stdin:
    match line.split():
        case ["ugi"]:
            print("id name Corner taker\nugiok", flush=True)
        case ["isready"]:
            print("readyok", flush=True)
        case ["position", *rest]:
            position = read_position(rest)
        case ["go", *_]:
            print("bestmove", choose(position), flush=True)
        case ["quit"]:
            break
