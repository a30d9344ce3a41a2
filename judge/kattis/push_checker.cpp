// Accepts any legal route with as few pushes and walks as the jury's.
// Usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exits 42 to accept and 43 to reject.
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

constexpr int ACCEPT = 42;
constexpr int REJECT = 43;
constexpr int JURY_ERROR = 1;

using Cell = std::pair<int, int>;
using Grid = std::vector<std::string>;
// Pushes, then walks; none for "Impossible.".
using Cost = std::optional<std::pair<long, long>>;

struct Wrong {
    std::string reason;
};

static Cell find(const Grid& grid, char mark) {
    int row = 0;
    while (grid[row].find(mark) == std::string::npos) row++;
    return {row, static_cast<int>(grid[row].find(mark))};
}

static bool is_free(const Grid& grid, Cell cell) {
    const auto [row, column] = cell;
    return row >= 0 && row < static_cast<int>(grid.size()) && column >= 0 &&
           column < static_cast<int>(grid[row].size()) && grid[row][column] != '#';
}

static Cost replay(const Grid& grid, const std::string& route) {
    const std::string letters = "nsweNSWE";
    const Cell steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Cell walker = find(grid, 'S'), box = find(grid, 'B');
    long pushes = 0, moves = 0;
    for (const char letter : route) {
        const std::string move = "move " + std::to_string(++moves);
        const size_t index = letters.find(letter);
        if (index == std::string::npos) throw Wrong{move + " is not one of " + letters};
        const auto [down, right] = steps[index % 4];
        const bool is_push = index >= 4;
        walker = {walker.first + down, walker.second + right};
        if (is_push != (walker == box)) {
            throw Wrong{move + (is_push ? " pushes, but not the box" : " walks into the box")};
        }
        if (is_push) {
            box = {box.first + down, box.second + right};
            pushes++;
        }
        if (!is_free(grid, walker) || !is_free(grid, box)) throw Wrong{move + " leaves the floor"};
    }
    if (box != find(grid, 'T')) throw Wrong{"the box does not end on the target"};
    return std::pair{pushes, moves - pushes};
}

static Cost read_answer(std::istream& output, const Grid& grid, int number) {
    std::string title, label, route;
    if (!(output >> title >> label >> route) || title != "Maze" ||
        label != "#" + std::to_string(number)) {
        throw Wrong{"expected the line Maze #" + std::to_string(number) + " and an answer"};
    }
    return route == "Impossible." ? Cost{} : replay(grid, route);
}

int main(int argc, const char* const* argv) {
    if (argc < 4) return JURY_ERROR;
    std::ifstream input(argv[1]), answer(argv[2]);
    std::ofstream feedback(std::string(argv[3]) + "/judgemessage.txt");
    if (!input || !answer) return JURY_ERROR;
    int number = 1, blame = REJECT;
    try {
        for (int rows = 0, columns = 0; input >> rows >> columns && rows > 0; number++) {
            Grid grid(rows);
            for (std::string& row : grid) input >> row;
            blame = JURY_ERROR;
            const Cost best = read_answer(answer, grid, number);
            blame = REJECT;
            const Cost cost = read_answer(std::cin, grid, number);
            if (cost == best) continue;
            if (!cost) throw Wrong{"there is a route"};
            if (best && *cost > *best) {
                throw Wrong{cost->first > best->first ? "too many pushes" : "too many walks"};
            }
            blame = JURY_ERROR;
            throw Wrong{"the output is better than the jury's"};
        }
        if (std::string more; std::cin >> more) throw Wrong{"the input has no such case"};
    } catch (const Wrong& wrong) {
        feedback << "case " << number << ": " << wrong.reason << '\n';
        return blame;
    }
    return ACCEPT;
}
