#include "strict_input.h"

int main() {
    StrictInput input;
    for (int rows = 0, columns = 0; input.header(20, rows, columns);) {
        input.grid(rows, columns, "#.", "SBT");
    }
    return ACCEPT;
}
