#include "strict_input.h"

int main() {
    StrictInput input;
    do {
        const int width = input.number(@LEAST@, @MOST@);
        input.space();
        const int height = input.number(@LEAST@, @MOST@);
        input.line_end();
        const std::string cells = input.grid(height, width, "@CELLS@", "@MARKS@");
        int doors = 0;
        for (int index = 0; index < width * height; index++) {
            const int row = index / width, column = index % width;
            if (row == height - 1 && cells[index] == '.') {
                doors++;
            } else if (row == 0 || row == height - 1 || column == 0 || column == width - 1) {
                input.require(cells[index] == '#', "a whole outer wall");
            }
        }
        input.require(doors == 1, "one door");
    } while (!StrictInput::at_end());
    return ACCEPT;
}
