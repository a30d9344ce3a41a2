#include "strict_input.h"

int main() {
    StrictInput input;
    for (int rows = 0, columns = 0; input.header(@MOST@, rows, columns);) {
        input.grid(rows, columns, "@CELLS@", "@MARKS@");
    }
    return ACCEPT;
}
