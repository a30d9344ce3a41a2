// A robot solution in contest style. Its arguments name bugs to switch on.
#include <cctype>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>

static std::set<std::string> bugs;
static bool bug(const char* name) { return !bugs.empty() && bugs.count(name) > 0; }

struct Pose {
    int x, y, face, time;
};

static int n, m, cell[53][53];
static const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

static int search(Pose start, int gx, int gy) {
    const bool one_cell = bug("one-cell"), jumps = bug("jumps"), stops = bug("stride-stops-at-seen");
    const bool by_point = bug("seen-without-heading"), quick = bug("quick-u-turn"), late = bug("late-u-turn");
    const bool needs_a_move = bug("start-is-goal"), only_right = bug("unlisted:only-right");
    const int slack = bug("uses-border") ? 1 : 0, stride = bug("unlisted:short-strides") ? 2 : 3;
    const auto fits = [&](int x, int y) {
        if (x < 1 || y < 1 || x >= n + slack || y >= m + slack) return false;
        return !cell[x][y] && (one_cell || !(cell[x + 1][y] || cell[x][y + 1] || cell[x + 1][y + 1]));
    };
    bool seen[52][52][4] = {}, landed[52][52] = {};
    std::queue<Pose> queue({start});
    seen[start.x][start.y][start.face] = true;
    for (; !queue.empty(); queue.pop()) {
        const Pose p = queue.front();
        if (p.x == gx && p.y == gy && !(needs_a_move && p.time == 0)) return p.time;
        for (int turn = only_right ? 3 : 1; turn < 4; turn++) {
            const int face = (p.face + turn) % 4;
            if ((turn == 2 && !quick && !late) || seen[p.x][p.y][face]) continue;
            seen[p.x][p.y][face] = true;
            queue.push({p.x, p.y, face, p.time + (turn == 2 && late ? 2 : 1)});
        }
        for (int k = 1; k <= stride; k++) {
            const int x = p.x + k * dx[p.face], y = p.y + k * dy[p.face];
            if (!fits(x, y)) {
                if (jumps) continue;
                break;
            }
            if (seen[x][y][p.face] && stops) break;
            if (seen[x][y][p.face] || (by_point && landed[x][y])) continue;
            seen[x][y][p.face] = landed[x][y] = true;
            queue.push({x, y, p.face, p.time + 1});
        }
    }
    return bug("no-minus-one") ? 1061109567 : -1;
}

int main(int argc, char** argv) {
    bugs.insert(argv + 1, argv + argc);
    while (std::cin >> n >> m && n > 0) {
        for (int x = 1; x <= n + 1; x++) {
            for (int y = 1; y <= m + 1; y++) {
                cell[x][y] = 0;
                if (x <= n && y <= m) std::cin >> cell[x][y];
            }
        }
        Pose start{};
        int gx = 0, gy = 0;
        std::string heading;
        std::cin >> start.x >> start.y >> gx >> gy >> heading;
        const std::string names = bug("luogu") ? "SENW" : bug("headings-mixed") ? "swne" : "senw";
        start.face = names.find(heading[0]) % 4;
        int seconds = search(start, gx, gy);
        if (bug("small-counter") && seconds > 0) seconds %= 256;
        if (bug("unlisted:plus-one") && seconds > 4 && n % 3 == 0) seconds++;
        std::cout << (bug("extra-output") ? "Answer: " : "") << seconds << '\n';
        if (bug("luogu")) break;
    }
}
