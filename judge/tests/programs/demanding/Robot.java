// A right robot that recurses deeply, has a thread, and passes its input through a file.
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Robot {
    static final int[] DOWN = {-1, 0, 1, 0}, ACROSS = {0, 1, 0, -1};
    static StringTokenizer words;
    static int[][] blocked;

    static int depth(int calls) { return calls == 0 ? 0 : depth(calls - 1) + 1; }

    static int number() { return Integer.parseInt(words.nextToken()); }

    static boolean fits(int r, int c) {
        if (r < 1 || c < 1 || r >= blocked.length || c >= blocked[0].length) return false;
        return blocked[r - 1][c - 1] + blocked[r - 1][c] + blocked[r][c - 1] + blocked[r][c] == 0;
    }

    static int solve(int row, int column, int goalRow, int goalColumn, int facing) {
        boolean[][][] seen = new boolean[51][51][4];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, column, facing, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int r = state[0], c = state[1], heading = state[2], time = state[3];
            if (r == goalRow && c == goalColumn) return time;
            if (seen[r][c][heading]) continue;
            seen[r][c][heading] = true;
            queue.add(new int[] {r, c, (heading + 1) % 4, time + 1});
            queue.add(new int[] {r, c, (heading + 3) % 4, time + 1});
            for (int n = 1; n <= 3 && fits(r + n * DOWN[heading], c + n * ACROSS[heading]); n++)
                queue.add(new int[] {r + n * DOWN[heading], c + n * ACROSS[heading], heading, time + 1});
        }
        return -1;
    }

    static void answer() {
        for (int rows; depth(200000) > 0 && (rows = number()) > 0; ) {
            blocked = new int[rows][number()];
            for (int[] row : blocked) Arrays.setAll(row, column -> number());
            System.out.println(solve(number(), number(), number(), number(), "nesw".indexOf(words.nextToken().charAt(0))));
        }
    }

    public static void main(String[] arguments) throws IOException {
        Files.copy(System.in, Paths.get("in.txt"));
        words = new StringTokenizer(new String(Files.readAllBytes(Paths.get("in.txt"))));
        new Thread(null, Robot::answer, "solver", 1 << 28).start();
    }
}
