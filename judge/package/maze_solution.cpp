// Walks the maze a step at a time, and searches it breadth first.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Cells are numbered row by row, with a row of wall below the door.
static std::string solve(const std::string& cells, int width, int door) {
    const int steps[] = {-width, 1, width, -1};
    const int trophy = static_cast<int>(cells.find('T'));
    if (cells[door - width] == '#') return "IMPOSIBLE";

    std::vector<int> distance(cells.size(), -1);
    distance[door] = 0;
    for (std::queue<int> queue({door}); !queue.empty(); queue.pop()) {
        for (const int step : steps) {
            const int next = queue.front() + step;
            if (cells[next] == '#' || distance[next] >= 0) continue;
            distance[next] = distance[queue.front()] + 1;
            queue.push(next);
        }
    }
    if (distance[trophy] < 0) return "IMPOSIBLE";

    int at = door - width, heading = 0, walked = 1;
    for (; at != trophy; walked++) {
        heading = (heading + 1) % 4;
        while (cells[at + steps[heading]] == '#') heading = (heading + 3) % 4;
        at += steps[heading];
        if (at == door) return "INF";
    }
    return walked == distance[trophy] ? "IGUAL" : std::to_string(walked - distance[trophy]);
}

int main() {
    std::ios::sync_with_stdio(false);
    for (int width = 0, height = 0; std::cin >> width >> height;) {
        std::string cells, row;
        for (int index = 0; index < height && std::cin >> row; index++) cells += row;
        const int door = static_cast<int>(cells.rfind('.'));
        std::cout << solve(cells + std::string(width, '#'), width, door) << '\n';
    }
}
