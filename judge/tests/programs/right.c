/* Old C: `gets`, a guarded `freopen`, and 30 MB on the stack. */
#include <stdio.h>
#include <string.h>

main() {
    static char g[302][302], line[99];
    volatile int cells[7500000], *d = cells + 7000000, *queue = cells;
    int w, h, r, c, k, at, to, head, tail, door, trophy, steps;
    int move[4] = {-302, 1, 302, -1};
    char *m = (char *)g;
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    while (gets(line) && sscanf(line, "%d %d", &w, &h) == 2) {
        for (r = 0; r < h; r++) {
            gets(g[r]);
            for (c = 0; c < w; c++) d[r * 302 + c] = 0, trophy = g[r][c] == 'T' ? r * 302 + c : trophy;
        }
        door = strchr(g[h - 1], '.') - m, m[door] = '#';
        head = 0, tail = m[door - 302] != '#', queue[0] = door - 302, d[door - 302] = 1;
        while (head < tail)
            for (at = queue[head++], k = 0; k < 4; k++)
                if (to = at + move[k], m[to] != '#' && !d[to]) d[to] = d[at] + 1, queue[tail++] = to;
        if (!d[trophy]) { puts("IMPOSIBLE"); continue; }
        m[door] = '.';
        for (at = door - 302, k = 0, steps = 1; at != door && at != trophy; steps++) {
            for (k = (k + 1) % 4; m[at + move[k]] == '#';) k = (k + 3) % 4;
            at += move[k];
        }
        if (at == door) puts("INF");
        else if (steps == d[trophy]) puts("IGUAL");
        else printf("%d\n", steps - d[trophy]);
    }
    return 0;
}
