// Dijkstra's search over (walker, box) states, by pushes and then walks.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

// Cells are numbered row by row, inside a ring of rock.
static std::string solve(const std::string& cells, int width) {
    const int steps[] = {-width, width, -1, 1}, count = static_cast<int>(cells.size());
    const int start = static_cast<int>(cells.find('B') * count + cells.find('S'));
    std::vector<int> parent(count * count, -1);
    std::string letters(count * count, ' ');
    // Pushes, walks, the state, the state before it, and the move between them.
    using Entry = std::tuple<int, int, int, int, char>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
    queue.emplace(0, 0, start, start, ' ');
    while (!queue.empty()) {
        int pushes = 0, walks = 0, state = 0, before = 0;
        char letter = ' ';
        std::tie(pushes, walks, state, before, letter) = queue.top();
        queue.pop();
        if (parent[state] >= 0) continue;
        parent[state] = before;
        letters[state] = letter;
        const int box = state / count, walker = state % count;
        if (cells[box] == 'T') {
            std::string route;
            for (; state != start; state = parent[state]) route += letters[state];
            return std::string(route.rbegin(), route.rend());
        }
        for (int way = 0; way < 4; way++) {
            const int next = walker + steps[way], is_push = next == box ? 1 : 0;
            const int next_box = box + is_push * steps[way], next_state = next_box * count + next;
            if (cells[next] == '#' || cells[next_box] == '#' || parent[next_state] >= 0) continue;
            queue.emplace(pushes + is_push, walks + 1 - is_push, next_state, state, "nsweNSWE"[4 * is_push + way]);
        }
    }
    return "Impossible.";
}

int main() {
    for (int number = 1, rows = 0, columns = 0; std::cin >> rows >> columns && rows > 0; number++) {
        const std::string rock(columns + 2, '#');
        std::string cells = rock, row;
        for (int index = 0; index < rows && std::cin >> row; index++) cells += '#' + row + '#';
        std::cout << "Maze #" << number << '\n' << solve(cells + rock, columns + 2) << "\n\n";
    }
}
