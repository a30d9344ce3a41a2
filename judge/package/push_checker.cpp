// Accepts any legal route with as few pushes and walks as the jury's. It needs only C++14.
#include <fstream>
#include <iostream>
#include <limits>
#include <string>
#include <utility>
#include <vector>

// testlib's way: checker INPUT OUTPUT ANSWER [REPORT], with the verdict on standard error.
// Kattis's way:  checker INPUT ANSWER FEEDBACK_DIR < OUTPUT.
constexpr bool TESTLIB = @TESTLIB@;

enum Verdict { ACCEPTED, WRONG, MALFORMED, JURY_ERROR };

struct Finding {
    Verdict verdict;
    std::string reason;
};

using Cell = std::pair<int, int>;
using Grid = std::vector<std::string>;
// Pushes, then walks.
using Cost = std::pair<long, long>;
static const Cost IMPOSSIBLE{std::numeric_limits<long>::max(), 0};

static Cell find(const Grid& grid, char mark) {
    int row = 0;
    while (grid.at(row).find(mark) == std::string::npos) row++;
    return {row, static_cast<int>(grid[row].find(mark))};
}

static bool is_free(const Grid& grid, const Cell& cell) {
    const size_t row = cell.first, column = cell.second;
    return row < grid.size() && column < grid[row].size() && grid[row][column] != '#';
}

static Cell step(const Cell& cell, size_t way) {
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    return {cell.first + down[way], cell.second + right[way]};
}

static Cost replay(const Grid& grid, const std::string& route) {
    const std::string letters = "nsweNSWE";
    Cell walker = find(grid, 'S'), box = find(grid, 'B');
    long pushes = 0, moves = 0;
    for (const char letter : route) {
        const std::string move = "move " + std::to_string(++moves);
        const size_t index = letters.find(letter);
        if (index == std::string::npos) throw Finding{MALFORMED, move + " is none of " + letters};
        const bool is_push = index >= 4;
        walker = step(walker, index % 4);
        if (is_push != (walker == box)) {
            throw Finding{WRONG, move + (is_push ? " pushes, but not the box" : " walks into the box")};
        }
        if (is_push) {
            box = step(box, index % 4);
            pushes++;
        }
        if (!is_free(grid, walker) || !is_free(grid, box)) throw Finding{WRONG, move + " leaves the floor"};
    }
    if (box != find(grid, 'T')) throw Finding{WRONG, "the box does not end on the target"};
    return {pushes, moves - pushes};
}

static Cost read_answer(std::istream& output, const Grid& grid, int number) {
    const std::string wanted = "#" + std::to_string(number);
    std::string title, label, route;
    if (!(output >> title >> label >> route) || title != "Maze" || label != wanted) {
        throw Finding{MALFORMED, "expected the line Maze " + wanted + " and an answer"};
    }
    return route == "Impossible." ? IMPOSSIBLE : replay(grid, route);
}

static Finding judge(std::istream& input, std::istream& output, std::istream& answer) {
    if (!input || !answer) return {JURY_ERROR, "cannot read the input or the answer"};
    int number = 1;
    bool is_jurys_turn = false;
    try {
        for (int rows = 0, columns = 0; input >> rows >> columns && rows > 0; number++) {
            Grid grid(rows);
            for (std::string& row : grid) input >> row;
            is_jurys_turn = true;
            const Cost best = read_answer(answer, grid, number);
            is_jurys_turn = false;
            const Cost cost = read_answer(output, grid, number);
            if (cost < best) throw Finding{JURY_ERROR, "the output is better than the jury's"};
            if (cost == best) continue;
            if (cost == IMPOSSIBLE) throw Finding{WRONG, "there is a route"};
            throw Finding{WRONG, cost.first > best.first ? "too many pushes" : "too many walks"};
        }
        std::string more;
        if (output >> more) throw Finding{MALFORMED, "the input has no such case"};
    } catch (const Finding& finding) {
        return {is_jurys_turn ? JURY_ERROR : finding.verdict, "case " + std::to_string(number) + ": " + finding.reason};
    }
    return {ACCEPTED, "every route is a best one"};
}

int main(int argc, const char* const* argv) {
    if (argc < 4) {
        std::cerr << "FAIL expected three arguments\n";
        return JURY_ERROR;
    }
    std::ifstream input(argv[1]), answer(argv[TESTLIB ? 3 : 2]);
    if (TESTLIB) {
        const char* const leads[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
        std::ifstream output(argv[2]);
        const Finding finding = judge(input, output, answer);
        std::cerr << leads[finding.verdict] << finding.reason << '\n';
        if (argc > 4) std::ofstream(argv[4]) << finding.reason;
        return finding.verdict;
    }
    const int statuses[] = {42, 43, 43, 1};
    const Finding finding = judge(input, std::cin, answer);
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << finding.reason << '\n';
    return statuses[finding.verdict];
}
