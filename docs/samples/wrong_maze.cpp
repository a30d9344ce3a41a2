// A maze solution with a common mistake, to try `mazejudge stress` on: it takes a second visit to
// a cell to mean that the walker is going round in circles.
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;
using Maze = std::vector<std::string>;

static Cell step(Cell cell, int heading) {
    const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    return {cell.first + down[heading], cell.second + right[heading]};
}

static char look(const Maze& maze, Cell cell) {
    const size_t row = cell.first, column = cell.second;
    return row < maze.size() && column < maze[row].size() ? maze[row][column] : '#';
}

static int shortest(const Maze& maze, Cell door) {
    std::map<Cell, int> distance{{door, 0}};
    for (std::queue<Cell> queue({door}); !queue.empty(); queue.pop()) {
        const Cell at = queue.front();
        if (look(maze, at) == 'T') return distance[at];
        for (int heading = 0; heading < 4; heading++) {
            const Cell next = step(at, heading);
            if (look(maze, next) != '#' && distance.emplace(next, distance[at] + 1).second) {
                queue.push(next);
            }
        }
    }
    return -1;
}

static std::string solve(const Maze& maze) {
    Cell at(maze.size() - 1, maze.back().find('.'));
    const int best = shortest(maze, at);
    if (best < 0) return "IMPOSIBLE";
    std::set<Cell> visited;
    int steps = 0;
    for (int heading = 0; look(maze, at) != 'T'; steps++) {
        if (!visited.insert(at).second) return "INF";
        heading = (heading + 1) % 4;
        while (look(maze, step(at, heading)) == '#') heading = (heading + 3) % 4;
        at = step(at, heading);
    }
    return steps == best ? "IGUAL" : std::to_string(steps - best);
}

int main() {
    for (int width = 0, height = 0; std::cin >> width >> height;) {
        Maze maze(height);
        for (std::string& row : maze) std::cin >> row;
        std::cout << solve(maze) << '\n';
    }
}
