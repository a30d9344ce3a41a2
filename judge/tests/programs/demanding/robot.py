"""A right robot that recurses deeply, has a thread, and passes its input through a file."""

import shutil
import sys
import threading

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def depth(calls):
    return depth(calls - 1) + 1 if calls else 0


def solve(fitting, start, goal):
    seen = {start}
    level = [start]
    seconds = 0
    while level:
        following = set()
        for row, column, heading in level:
            if (row, column) == goal:
                return seconds
            following.update((row, column, (heading + turn) % 4) for turn in (1, 3))
            for length in (1, 2, 3):
                point = row + length * STEPS[heading][0], column + length * STEPS[heading][1]
                if point not in fitting:
                    break
                following.add((*point, heading))
        level = following - seen
        seen |= level
        seconds += 1
    return -1


def answer():
    assert depth(100_000) == 100_000
    with open("in.txt") as file:
        words = iter(file.read().split())
    while rows := int(next(words)):
        columns = int(next(words))
        free = {(r, c) for r in range(rows) for c in range(columns) if next(words) == "0"}
        fitting = {(r, c) for r, c in free if {(r - 1, c), (r, c - 1), (r - 1, c - 1)} <= free}
        row, column, *goal = (int(next(words)) for _ in range(4))
        print(solve(fitting, (row, column, "nesw".index(next(words)[0])), tuple(goal)))


shutil.copyfile("/dev/stdin", "in.txt")
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 28)
threading.Thread(target=answer).start()
