#include <stdio.h>
#include <string.h>

int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
int width, height, distance[90000], queue[90000];
char maze[300][302];

int is_open(int row, int column) {
    return row >= 0 && row < height && column >= 0 && column < width && maze[row][column] != '#';
}

int shortest(int door) {
    int head = 0, tail = 0;
    memset(distance, -1, width * height * sizeof(int));
    distance[door] = 0;
    queue[tail++] = door;
    while (head < tail) {
        int cell = queue[head++], row = cell / width, column = cell % width;
        if (maze[row][column] == 'T') return distance[cell];
        for (int way = 0; way < 4; way++) {
            int next = cell + down[way] * width + right[way];
            if (is_open(row + down[way], column + right[way]) && distance[next] < 0) {
                distance[next] = distance[cell] + 1;
                queue[tail++] = next;
            }
        }
    }
    return -1;
}

int walk(int row, int column) {
    int heading = 0, steps = 0;
    while (maze[row][column] != 'T') {
        if (steps > 0 && row == height - 1) return -1;
        heading = (heading + 1) % 4;
        while (!is_open(row + down[heading], column + right[heading])) {
            heading = (heading + 3) % 4;
        }
        row += down[heading];
        column += right[heading];
        steps++;
    }
    return steps;
}

int main(void) {
    while (scanf("%d %d", &width, &height) == 2) {
        for (int row = 0; row < height; row++) scanf("%s", maze[row]);
        int door = strchr(maze[height - 1], '.') - maze[height - 1];
        int best = shortest((height - 1) * width + door);
        if (best < 0) {
            puts("IMPOSIBLE");
            continue;
        }
        int steps = walk(height - 1, door);
        if (steps < 0) puts("INF");
        else if (steps >= best) puts("IGUAL"); /* fault: a longer walk is not equal */
        else printf("%d\n", steps - best);
    }
    return 0;
}
