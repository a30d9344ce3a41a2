"""A robot that remembers the points where it has been, and not its heading there."""

import sys
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solve(free, row, column, facing, goal):
    queue = deque([(row, column, facing, 0)])
    seen = set()
    while queue:
        r, c, way, time = queue.popleft()
        if (r, c) == goal:
            return time
        if (r, c) in seen:
            continue
        seen.add((r, c))
        for turn in (1, 3):
            queue.append((r, c, (way + turn) % 4, time + 1))
        for length in (1, 2, 3):
            y, x = r + length * STEPS[way][0], c + length * STEPS[way][1]
            if not {(y, x), (y - 1, x), (y, x - 1), (y - 1, x - 1)} <= free:
                break
            queue.append((y, x, way, time + 1))
    return -1


words = iter(sys.stdin.read().split())
while rows := int(next(words)):
    columns = int(next(words))
    cells = {(r, c) for r in range(rows) for c in range(columns) if next(words) == "0"}
    r1, c1, r2, c2 = (int(next(words)) for _ in range(4))
    print(solve(cells, r1, c1, "nesw".index(next(words)[0]), (r2, c2)))
