#include "strict_input.h"

// One case with its heading as a letter, and no `0 0`.
constexpr bool LUOGU = @LUOGU@;

static void read_case(StrictInput& input, int rows, int columns) {
    std::vector<std::vector<int>> blocked(rows, std::vector<int>(columns));
    for (std::vector<int>& cells : blocked) {
        for (int column = 0; column < columns; column++) {
            cells[column] = input.number(0, 1);
            column + 1 < columns ? input.space() : input.line_end();
        }
    }
    const int row = input.number(1, rows - 1);
    input.space();
    const int column = input.number(1, columns - 1);
    input.space();
    const int obstacles = blocked[row - 1][column - 1] + blocked[row - 1][column] +
                          blocked[row][column - 1] + blocked[row][column];
    input.require(obstacles == 0, "a start where the robot fits");
    input.number(1, rows - 1);
    input.space();
    input.number(1, columns - 1);
    input.space();
    const std::string way = input.run_of(LUOGU ? "NSWE" : "abcdefghijklmnopqrstuvwxyz", 5);
    const bool is_word = way == "north" || way == "south" || way == "west" || way == "east";
    input.require(LUOGU ? way.size() == 1 : is_word, "a heading");
    input.line_end();
}

int main() {
    StrictInput input;
    for (int rows = 0, columns = 0; input.header(@MOST@, rows, columns);) {
        read_case(input, rows, columns);
        if (LUOGU) {
            input.require(StrictInput::at_end(), "only one case");
            break;
        }
    }
    return ACCEPT;
}
