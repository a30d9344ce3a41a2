import sys
from collections import deque

WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def shortest(free, door, treasure):
    seen = [door]
    queue = deque([(door, 0)])
    while queue:
        cell, steps = queue.popleft()
        if cell == treasure:
            return steps
        for down, right in WAYS:
            near = (cell[0] + down, cell[1] + right)
            if near in free and near not in seen:  # fault: a list is searched from its start
                seen.append(near)
                queue.append((near, steps + 1))
    return None


def walk(free, door, treasure):
    cell, heading, steps = door, 0, 0
    while cell != treasure:
        if steps > 0 and cell == door:
            return None
        for turn in (1, 0, 3, 2):
            down, right = WAYS[(heading + turn) % 4]
            if (cell[0] + down, cell[1] + right) in free:
                break
        heading = (heading + turn) % 4
        cell = (cell[0] + down, cell[1] + right)
        steps += 1
    return steps


words = iter(sys.stdin.read().split())
for _width in words:
    rows = [next(words) for _ in range(int(next(words)))]
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    free = {at for at, cell in cells.items() if cell != "#"}
    door = (len(rows) - 1, rows[-1].index("."))
    treasure = next(at for at, cell in cells.items() if cell == "T")
    best = shortest(free, door, treasure)
    if best is None:
        print("IMPOSIBLE")
    elif (steps := walk(free, door, treasure)) is None:
        print("INF")
    else:
        print(steps - best or "IGUAL")
