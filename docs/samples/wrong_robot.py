"""A robot solution with a common mistake, to try `mazejudge stress` on: it jumps over obstacles."""

import sys
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
Point = tuple[int, int]


def solve(free: set[Point], start: Point, goal: Point, facing: int) -> int:
    seconds = {(start, facing): 0}
    queue = deque(seconds)
    while queue:
        state = point, heading = queue.popleft()
        if point == goal:
            return seconds[state]
        moves = [(point, (heading + 1) % 4), (point, (heading + 3) % 4)]
        for length in (1, 2, 3):
            r = point[0] + length * STEPS[heading][0]
            c = point[1] + length * STEPS[heading][1]
            if {(r, c), (r - 1, c), (r, c - 1), (r - 1, c - 1)} <= free:
                moves.append(((r, c), heading))
        for move in moves:
            if move not in seconds:
                seconds[move] = seconds[state] + 1
                queue.append(move)
    return -1


words = iter(sys.stdin.read().split())
while rows := int(next(words)):
    columns = int(next(words))
    cells = {(r, c) for r in range(rows) for c in range(columns) if next(words) == "0"}
    r1, c1, r2, c2 = (int(next(words)) for _ in range(4))
    print(solve(cells, (r1, c1), (r2, c2), "nesw".index(next(words)[0])))
