// A breadth-first search over (point, heading) states. It reads either judge's format.
#include <cctype>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Points are numbered row by row, and a state is four times its point plus its heading.
static int solve(const std::vector<bool>& fits, int width, int start, int goal) {
    const int steps[] = {-width, 1, width, -1};
    std::vector<int> seconds(4 * fits.size(), -1);
    seconds[start] = 0;
    for (std::queue<int> queue({start}); !queue.empty(); queue.pop()) {
        const int state = queue.front(), point = state / 4, heading = state % 4;
        if (point == goal) return seconds[state];
        std::vector<int> moves{4 * point + (heading + 1) % 4, 4 * point + (heading + 3) % 4};
        for (int length = 1; length <= 3 && fits[point + length * steps[heading]]; length++) {
            moves.push_back(4 * (point + length * steps[heading]) + heading);
        }
        for (const int next : moves) {
            if (seconds[next] >= 0) continue;
            seconds[next] = seconds[state] + 1;
            queue.push(next);
        }
    }
    return -1;
}

int main() {
    std::ios::sync_with_stdio(false);
    for (int rows = 0, columns = 0; std::cin >> rows >> columns && rows > 0;) {
        const int width = columns + 1;
        std::vector<bool> fits((rows + 1) * width);
        for (int row = 0; row < rows; row++) {
            for (int column = 0, blocked = 0; column < columns && std::cin >> blocked; column++) {
                const int point = row * width + column;
                if (row + 1 < rows && column + 1 < columns) fits[point + width + 1] = true;
                if (blocked == 0) continue;
                for (const int corner : {0, 1, width, width + 1}) fits[point + corner] = false;
            }
        }
        int row = 0, column = 0, goal_row = 0, goal_column = 0;
        std::string word;
        std::cin >> row >> column >> goal_row >> goal_column >> word;
        const int heading = static_cast<int>(std::string("nesw").find(static_cast<char>(std::tolower(word[0]))));
        std::cout << solve(fits, width, 4 * (row * width + column) + heading, goal_row * width + goal_column) << '\n';
    }
}
