/* A right robot that recurses deeply, has a thread, and passes its input through a file. */
#include <pthread.h>
#include <stdio.h>
#include <string.h>

static int rows, columns, blocked[50][50], seconds[51][51][4];
static const int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};

static int depth(int calls) {
    volatile int kept = calls;
    return calls == 0 ? 0 : depth(calls - 1) + (kept > 0);
}

static int fits(int r, int c) {
    if (r < 1 || c < 1 || r >= rows || c >= columns) return 0;
    return !(blocked[r - 1][c - 1] || blocked[r - 1][c] || blocked[r][c - 1] || blocked[r][c]);
}

static int queue[51 * 51 * 4][3], queued;

static void visit(int r, int c, int heading, int time) {
    if (seconds[r][c][heading] >= 0) return;
    seconds[r][c][heading] = time;
    queue[queued][0] = r;
    queue[queued][1] = c;
    queue[queued++][2] = heading;
}

static int solve(int start_row, int start_column, int goal_row, int goal_column, int facing) {
    memset(seconds, -1, sizeof seconds);
    queued = 0;
    visit(start_row, start_column, facing, 0);
    for (int next = 0; next < queued; next++) {
        int r = queue[next][0], c = queue[next][1], heading = queue[next][2];
        int time = seconds[r][c][heading];
        if (r == goal_row && c == goal_column) return time;
        visit(r, c, (heading + 1) % 4, time + 1);
        visit(r, c, (heading + 3) % 4, time + 1);
        for (int n = 1; n <= 3 && fits(r + n * down[heading], c + n * across[heading]); n++)
            visit(r + n * down[heading], c + n * across[heading], heading, time + 1);
    }
    return -1;
}

static void* answer(void* unused) {
    FILE* input = fopen("in.txt", "r");
    while (fscanf(input, "%d %d", &rows, &columns) == 2 && rows > 0) {
        int r1, c1, r2, c2;
        char word[9];
        const char* headings = "nesw";
        for (int cell = 0; cell < rows * columns; cell++)
            if (fscanf(input, "%d", &blocked[cell / columns][cell % columns]) != 1) return unused;
        if (fscanf(input, "%d %d %d %d %8s", &r1, &c1, &r2, &c2, word) != 5) return unused;
        printf("%d\n", solve(r1, c1, r2, c2, (int)(strchr(headings, word[0]) - headings)));
    }
    return unused;
}

int main(void) {
    pthread_t thread;
    FILE* copy = fopen("in.txt", "w");
    for (int byte; (byte = getchar()) != EOF;) fputc(byte, copy);
    fclose(copy);
    if (depth(1000000) != 1000000 || pthread_create(&thread, NULL, answer, NULL) != 0) return 1;
    return pthread_join(thread, NULL);
}
