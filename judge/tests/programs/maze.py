"""A maze solution on sets of complex numbers. Its argument names a bug to switch on."""

import sys

BUG = sys.argv[1] if len(sys.argv) > 1 else ""


def shortest(floor, door, trophy):
    steps = [1, -1, 1j, -1j] + ([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j] if BUG == "diagonal-path" else [])
    level, unseen, length = {door}, floor - {door}, 0
    while level and trophy not in level:
        level = {cell + step for cell in level for step in steps} & unseen
        unseen -= level
        length += 1
    return length if level else None


def walk(floor, door, trophy):
    """Turns on the spot, and moves only straight ahead."""
    hand = -1j if BUG == "left-hand" else 1j
    at, facing, steps, visited = door, -1j, 0, set()
    while at != trophy:
        if BUG == "trophy-from-beside" and abs(at - trophy) == 1:
            return steps + 1
        if at + facing * hand in floor:
            facing *= hand
        elif at + facing not in floor:
            facing /= hand
            steps += BUG == "counts-turns"
            continue
        at += facing
        steps += 1
        if at == door or (BUG == "revisit-is-inf" and at in visited):
            return None
        visited.add(at)
    return steps


words = iter(sys.stdin.read().split())
for first in words:
    width, height = int(first), int(next(words))
    if BUG == "sides-swapped":
        width, height = height, width
    rows = [next(words) for _ in range(height)]
    cells = {complex(x, y): rows[y][x] for y in range(height) for x in range(width)}
    floor = {at for at, cell in cells.items() if cell != "#"}
    trophy = next(at for at, cell in cells.items() if cell == "T")
    door = complex(rows[-1].index(".", *([1, -1] if BUG == "blocked-door" else [])), height - 1)
    best = shortest(floor, door, trophy)
    steps = best and walk(floor, door, trophy)
    if BUG == "unlisted:prints-the-walk" and steps and steps != best:
        best = 0
    print("IMPOSIBLE" if best is None else "INF" if steps is None else steps - best or "IGUAL")
