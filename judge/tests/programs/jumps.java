package contest;

import java.util.*;

/** A robot that does not look where it strides. The class is not named after the file. */
public class Solver {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int[] down = {-1, 0, 1, 0}, right = {0, 1, 0, -1};
        for (int n = in.nextInt(), m = in.nextInt(); n > 0; n = in.nextInt(), m = in.nextInt()) {
            boolean[][] bad = new boolean[n + 1][m + 1];
            for (int r = 0; r < n; r++)
                for (int c = 0; c < m; c++)
                    if (in.nextInt() == 1) bad[r][c] = bad[r + 1][c] = bad[r][c + 1] = bad[r + 1][c + 1] = true;
            int[] start = {in.nextInt(), in.nextInt(), 0, 0};
            int goalRow = in.nextInt(), goalColumn = in.nextInt(), answer = -1;
            start[2] = "nesw".indexOf(in.next().charAt(0));
            boolean[][][] seen = new boolean[n][m][4];
            Deque<int[]> queue = new ArrayDeque<>(Collections.singletonList(start));
            while (answer < 0 && !queue.isEmpty()) {
                int[] s = queue.poll();
                if (s[0] < 1 || s[1] < 1 || s[0] >= n || s[1] >= m || bad[s[0]][s[1]] || seen[s[0]][s[1]][s[2]]) continue;
                seen[s[0]][s[1]][s[2]] = true;
                if (s[0] == goalRow && s[1] == goalColumn) answer = s[3];
                for (int turn : new int[] {1, 3}) queue.add(new int[] {s[0], s[1], (s[2] + turn) % 4, s[3] + 1});
                for (int k = 1; k <= 3; k++) queue.add(new int[] {s[0] + k * down[s[2]], s[1] + k * right[s[2]], s[2], s[3] + 1});
            }
            System.out.println(answer);
        }
    }
}
