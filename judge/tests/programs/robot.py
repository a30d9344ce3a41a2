"""Takes a turn and a stride as one move, and relaxes times. Its argument names a bug to switch on."""

import sys
from collections import deque

BUG = sys.argv[1] if len(sys.argv) > 1 else ""
WAYS = {"west": (0, -1), "east": (0, 1), "north": (-1, 0), "south": (1, 0)}


def turning(facing, way):
    if facing == way:
        return 0
    is_round = (facing[0] + way[0], facing[1] + way[1]) == (0, 0)
    return 2 if is_round and BUG != "quick-u-turn" else 1


def solve(points, start, goal, facing):
    times, queue, best = {}, deque([(start, facing, 0)]), []
    while queue:
        at, facing, time = queue.popleft()
        if at == goal:
            if BUG == "late-u-turn":
                return time
            best.append(time)
        for way in WAYS.values():
            later = time + turning(facing, way) + 1
            for length in (1, 2, 3):
                to = (at[0] + length * way[0], at[1] + length * way[1])
                if to not in points and BUG != "jumps":
                    break
                key = to if BUG == "seen-without-heading" else (to, way)
                if to in points and later < times.get(key, sys.maxsize):
                    times[key] = later
                    queue.append((to, way, later))
    return min(best, default=None)


words = iter(sys.stdin.read().split())
while (height := int(next(words))) > 0:
    width = int(next(words))
    rocks = {(row, column) for row in range(height) for column in range(width) if next(words) == "1"}
    inner = 0 if BUG == "uses-border" else 1
    points = {
        (row, column)
        for row in range(inner, height + 1 - inner)
        for column in range(inner, width + 1 - inner)
        if not rocks & {(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)}
    }
    numbers, heading = [int(next(words)) for _ in range(4)], next(words)
    facing = WAYS["north" if BUG == "headings-mixed" else heading]
    seconds = solve(points, tuple(numbers[:2]), tuple(numbers[2:]), facing)
    if seconds is not None or BUG != "no-minus-one":
        print(-1 if seconds is None else seconds)
