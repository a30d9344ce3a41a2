// Dijkstra's search over (walker, box), a step at a time. Its argument names a bug to switch on.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

using State = std::array<int, 4>;
static std::string bug;
static std::vector<std::string> grid;
static int rows, columns;

static bool is_free(int r, int c) {
    const bool inside = r >= 0 && c >= 0 && r < rows && c < columns;
    if (bug == "leaves-grid" && !inside) return r >= -1 && c >= -1 && r <= rows && c <= columns;
    if (bug == "avoids-edge" && (r == 0 || c == 0 || r == rows - 1 || c == columns - 1)) return false;
    return inside && grid[r][c] != '#';
}

static int index_of(const State& s) {
    return (((s[0] + 1) * (columns + 2) + s[1] + 1) * (rows + 2) + s[2] + 1) * (columns + 2) + s[3] + 1;
}

static std::string solve(const State& start, int target_row, int target_column) {
    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    const long push_cost = bug == "fewest-moves" ? 1 : bug == "push-weight" ? 600 : 1000000;
    const long walk_cost = bug == "walks-not-fewest" ? 0 : 1;
    const int states = index_of({rows, columns, rows, columns}) + 1;
    std::vector<int> from(states, -2);
    std::vector<char> letter(states);
    std::vector<bool> box_was_here(22 * 22);
    using Entry = std::tuple<long, State, int, char>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.push({0, start, -1, ' '});
    while (!queue.empty()) {
        const auto [cost, s, parent, move] = queue.top();
        queue.pop();
        const int here = index_of(s), box = (s[2] + 1) * 22 + s[3] + 1;
        if (from[here] != -2) continue;
        if (bug == "box-cell-without-side" && move < 'a' && box_was_here[box]) continue;
        from[here] = parent, letter[here] = move, box_was_here[box] = true;
        if (s[2] == target_row && s[3] == target_column) {
            std::string route;
            for (int at = here; from[at] >= 0; at = from[at]) route += letter[at];
            if (bug != "unlisted:backwards") std::reverse(route.begin(), route.end());
            return route;
        }
        for (int k = 0; k < 4; k++) {
            const int r = s[0] + down[k], c = s[1] + right[k], br = s[2] + down[k], bc = s[3] + right[k];
            const bool meets_box = r == s[2] && c == s[3];
            const bool in_line = r + down[k] == s[2] && c + right[k] == s[3];
            if ((meets_box || (bug == "push-from-afar" && in_line)) && is_free(br, bc)) {
                queue.push({cost + push_cost, {s[2], s[3], br, bc}, here, "ESWN"[k]});
            }
            if (is_free(r, c) && (!meets_box || bug == "through-box")) {
                queue.push({cost + walk_cost, {r, c, s[2], s[3]}, here, "eswn"[k]});
            }
        }
    }
    return bug == "spelling" ? "Impossible" : "Impossible.";
}

int main(int argc, char** argv) {
    if (argc > 1) bug = argv[1];
    for (int number = 1; std::cin >> rows >> columns && rows > 0; number++) {
        grid.assign(rows, "");
        for (std::string& row : grid) std::cin >> row;
        State start{}, target{};
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == 'S') start[0] = r, start[1] = c;
                if (grid[r][c] == 'B') start[2] = r, start[3] = c;
                if (grid[r][c] == 'T') target = {r, c};
            }
        }
        std::string route = solve(start, target[0], target[1]);
        const bool is_route = route[0] != 'I';
        if (bug == "unlisted:only-pushes" && is_route) route.erase(std::remove_if(route.begin(), route.end(), ::islower), route.end());
        if (bug == "unlisted:last-move" && is_route && route.size() > 3) route.pop_back();
        if (bug == "too-small" && route.size() > 100) return 139;
        std::cout << "Maze #" << (bug == "case-number" ? number - 1 : number) << '\n' << route << "\n\n";
    }
}
