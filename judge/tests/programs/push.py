"""One breadth-first search inside another, as most people write it. It never counts walks.

Its argument names a further bug to switch on.
"""

import sys
from collections import deque

BUG = sys.argv[1] if len(sys.argv) > 1 else ""
WAYS = {"s": (1, 0), "e": (0, 1), "n": (-1, 0), "w": (0, -1)}


def walk(free, start, goal, box):
    paths, queue = {start: ""}, deque([start])
    while queue and goal not in paths:
        row, column = at = queue.popleft()
        for letter, (down, right) in WAYS.items():
            to = (row + down, column + right)
            if to in free and to not in paths and (to != box or BUG == "through-box"):
                paths[to] = paths[at] + letter
                queue.append(to)
    path = paths.get(goal)
    return path[::-1] if path and BUG == "unlisted:walks-reversed" else path


def solve(cells):
    free = {at for at, cell in cells.items() if cell != "#"}
    place = {cell: at for at, cell in cells.items()}
    queue, seen = deque([(place["S"], place["B"], "")]), set()
    while queue:
        walker, box, route = queue.popleft()
        if box == place["T"]:
            return route
        for letter, (down, right) in WAYS.items():
            ahead, behind = (box[0] + down, box[1] + right), (box[0] - down, box[1] - right)
            state = ahead if BUG == "box-cell-without-side" else (ahead, letter)
            if ahead in free and state not in seen:
                path = walk(free, walker, behind, box)
                if path is not None:
                    seen.add(state)
                    queue.append((box, ahead, route + path + letter.upper()))
    return "Impossible."


for number in range(1, sys.maxsize):
    height, width = map(int, input("Size? " if BUG == "extra-output" else "").split())
    if height == 0:
        break
    grid = {(row, column): cell for row in range(height) for column, cell in enumerate(input())}
    print(f"Maze #{number}\n{solve(grid)}\n")
