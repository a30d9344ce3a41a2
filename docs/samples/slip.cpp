// A maze solution with a one-character slip, to try `mazejudge fix` on.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
int width, height;
std::vector<std::string> maze;

bool is_open(int row, int column) {
    return row >= 0 && row < height && column >= 0 && column < width && maze[row][column] != '#';
}

int shortest(int door) {
    std::vector<int> distance(width * height, -1);
    distance[door] = 0;
    for (std::queue<int> queue({door}); !queue.empty(); queue.pop()) {
        int row = queue.front() / width, column = queue.front() % width;
        if (maze[row][column] == 'T') return distance[queue.front()];
        for (int k = 0; k < 3; k++) {
            int next = (row + down[k]) * width + column + right[k];
            if (!is_open(row + down[k], column + right[k]) || distance[next] >= 0) continue;
            distance[next] = distance[queue.front()] + 1;
            queue.push(next);
        }
    }
    return -1;
}

std::string solve() {
    int row = height - 1, column = maze[row].find('.'), steps = 0;
    int best = shortest(row * width + column);
    if (best < 0) return "IMPOSIBLE";
    for (int heading = 0; maze[row][column] != 'T'; steps++) {
        if (steps > 0 && row == height - 1) return "INF";
        heading = (heading + 1) % 4;
        while (!is_open(row + down[heading], column + right[heading])) heading = (heading + 3) % 4;
        row += down[heading];
        column += right[heading];
    }
    return steps == best ? "IGUAL" : std::to_string(steps - best);
}

int main() {
    while (std::cin >> width >> height) {
        maze.resize(height);
        for (std::string& row : maze) std::cin >> row;
        std::cout << solve() << '\n';
    }
}
