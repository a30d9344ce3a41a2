#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int down[] = {-1, 1, 0, 0}, across[] = {0, 0, -1, 1};
int height, width;
vector<string> grid;

struct State {
    int pushes, walks, row, column, boxRow, boxColumn;
    string route;
    bool operator<(const State& other) const {
        if (pushes != other.pushes) return pushes > other.pushes;
        return walks < other.walks;  // fault: the fewest walks must come first
    }
};

bool isFree(int row, int column) {
    return row >= 0 && row < height && column >= 0 && column < width && grid[row][column] != '#';
}

string solve(State start) {
    set<tuple<int, int, int, int>> seen;
    priority_queue<State> open;
    open.push(start);
    while (!open.empty()) {
        State now = open.top();
        open.pop();
        if (grid[now.boxRow][now.boxColumn] == 'T') return now.route;
        if (!seen.insert({now.row, now.column, now.boxRow, now.boxColumn}).second) continue;
        for (int way = 0; way < 4; way++) {
            State next = now;
            next.row += down[way];
            next.column += across[way];
            if (next.row == now.boxRow && next.column == now.boxColumn) {
                next.boxRow += down[way];
                next.boxColumn += across[way];
                next.pushes++;
                next.route += "NSWE"[way];
            } else {
                next.walks++;
                next.route += "nswe"[way];
            }
            if (isFree(next.row, next.column) && isFree(next.boxRow, next.boxColumn)) open.push(next);
        }
    }
    return "Impossible.";
}

int main() {
    for (int number = 1; cin >> height >> width && height > 0; number++) {
        State start{};
        grid.resize(height);
        for (int row = 0; row < height; row++) {
            cin >> grid[row];
            for (int column = 0; column < width; column++) {
                if (grid[row][column] == 'S') start.row = row, start.column = column;
                if (grid[row][column] == 'B') start.boxRow = row, start.boxColumn = column;
            }
        }
        cout << "Maze #" << number << "\n" << solve(start) << "\n\n";
    }
}
