// A maze solution in contest style. Its argument names a bug to switch on.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <unistd.h>

static std::string bug;
static char g[302][302];
static int w, h, d[302][302], visits[302][302], qr[90010], qc[90010];
static const int dr[] = {0, -1, 0, 1, -1, -1, 1, 1}, dc[] = {1, 0, -1, 0, -1, 1, -1, 1};

static bool floor_at(int r, int c) {
    if (bug == "sides-swapped" && (r >= w || c >= h)) return false;
    return r >= 0 && c >= 0 && r < h && c < w && g[r][c] != '#';
}

static int backtrack(int r, int c, int depth) {
    if (g[r][c] == 'T') return depth;
    int best = -1;
    g[r][c] = '#';
    for (int k = 0; k < 4; k++) {
        if (!floor_at(r + dr[k], c + dc[k])) continue;
        const int found = backtrack(r + dr[k], c + dc[k], depth + 1);
        if (found >= 0 && (best < 0 || found < best)) best = found;
    }
    g[r][c] = '.';
    return best;
}

static int bfs(int door) {
    if (bug == "too-slow") return backtrack(h - 1, door, 0);
    if (bug != "leftover-state") {
        for (int r = 0; r < h; r++) std::memset(d[r], 0, sizeof(int) * w);
    }
    int head = 0, tail = 1;
    qr[0] = h - 1, qc[0] = door, d[h - 1][door] = 1;
    while (head < tail) {
        const int r = qr[head], c = qc[head++];
        if (g[r][c] == 'T') return d[r][c] - 1;
        if (bug == "too-small" && d[r][c] > 5000) break;
        for (int k = 0; k < (bug == "diagonal-path" ? 8 : 4); k++) {
            const int nr = r + dr[k], nc = c + dc[k];
            if (!floor_at(nr, nc) || d[nr][nc]) continue;
            d[nr][nc] = d[r][c] + 1, qr[tail] = nr, qc[tail++] = nc;
        }
    }
    return -1;
}

static int walk(int door) {
    for (int r = 0; r < h; r++) std::memset(visits[r], 0, sizeof(int) * w);
    const int hand = bug == "left-hand" ? 1 : 3;
    int r = h - 1, c = door, facing = 1, steps = 0;
    // Other bugs may find a path from a door that the walker cannot use. A hang would be a second bug.
    if (bug != "blocked-door" && !(floor_at(r, c) && floor_at(r - 1, c))) return -1;
    while (g[r][c] != 'T') {
        for (int k = 0; k < 4 && bug == "trophy-from-beside"; k++) {
            if (floor_at(r + dr[k], c + dc[k]) && g[r + dr[k]][c + dc[k]] == 'T') return steps + 1;
        }
        const int before = facing;
        facing = (facing + hand) % 4;
        while (!floor_at(r + dr[facing], c + dc[facing])) facing = (facing + 4 - hand) % 4;
        r += dr[facing], c += dc[facing], steps++;
        if (bug == "counts-turns" && facing != before) steps++;
        if (r == h - 1 || (bug == "revisit-is-inf" && ++visits[r][c] > 3)) return -1;
        if (bug == "walk-cut-short" && steps > w * h) return -1;
        if (bug == "walk-cut-short:fixed" && steps > 20000) return -1;
    }
    return bug == "small-counter" ? static_cast<unsigned short>(steps) : steps;
}

int main(int argc, char** argv) {
    if (argc > 1) bug = argv[1];
    if (argc > 2) usleep(1000 * std::atoi(argv[2]));
    std::srand(getpid());
    while (std::scanf("%d %d", &w, &h) == 2) {
        for (int r = 0; r < h; r++) {
            if (std::scanf("%301s", g[r]) != 1) return 1;
        }
        const int door = std::strchr(g[h - 1], '.') - g[h - 1];
        if (bug == "blocked-door") walk(door);
        if (bug == "extra-output") std::printf("door found at column %d\n", door);
        const int best = bfs(door);
        int steps = best < 0 ? -1 : walk(door);
        if (steps >= 0) {
            if (bug == "flaky" && std::rand() % 50 == 0) steps += 2;
            if (bug == "unlisted:doubles") steps += steps - best;
            if (bug == "unlisted:width-seven" && w == 7) steps++;
            if (bug == "unlisted:long-paths" && best > 6) steps += 2;
        }
        if (best < 0) {
            std::puts(bug == "inf-for-impossible" ? "INF" : bug == "spelling" ? "IMPOSSIBLE" : "IMPOSIBLE");
        } else if (steps < 0) {
            std::puts(bug == "impossible-for-inf" ? "IMPOSIBLE" : "INF");
        } else if (steps == best && bug != "spelling:zero") {
            std::puts("IGUAL");
        } else {
            std::printf("%d\n", steps - best);
        }
        if (bug == "one-case-only") break;
    }
}
