import sys
from collections import deque

WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
words = iter(sys.stdin.read().split())


def fits(row, column):
    if row < 1 or column < 1 or row > height or column >= width:  # fault: the last row is the border
        return False
    return not any((row - up, column - left) in rocks for up in (0, 1) for left in (0, 1))


def solve(start, goal):
    times = {start: 0}
    queue = deque([start] if fits(start[0], start[1]) else [])
    while queue:
        row, column, heading = state = queue.popleft()
        if (row, column) == goal:
            return times[state]
        moves = [(row, column, (heading + 1) % 4), (row, column, (heading + 3) % 4)]
        for _ in range(3):
            row += WAYS[heading][0]
            column += WAYS[heading][1]
            if not fits(row, column):
                break
            moves.append((row, column, heading))
        for move in moves:
            if move not in times:
                times[move] = times[state] + 1
                queue.append(move)
    return -1


while (height := int(next(words))) > 0:
    width = int(next(words))
    rocks = {(row, column) for row in range(height) for column in range(width) if next(words) == "1"}
    numbers = [int(next(words)) for _ in range(4)]
    facing = "nesw".index(next(words)[0])
    print(solve((numbers[0], numbers[1], facing), (numbers[2], numbers[3])))
