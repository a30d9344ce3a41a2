import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[] DOWN = {-1, 0, 1, 0};
    static final int[] RIGHT = {0, 1, 0, -1};
    static int height, width;
    static boolean[][] blocked;

    static boolean fits(int row, int column) {
        return row > 0 && row < height && column > 0 && column < width && !blocked[row][column];
    }

    static int solve(int[] start, int goalRow, int goalColumn) {
        boolean[][][] seen = new boolean[height + 1][width + 1][4];
        Queue<int[]> queue = new ArrayDeque<>();
        if (fits(start[0], start[1])) queue.add(start);
        while (!queue.isEmpty()) {
            int[] now = queue.remove();
            int row = now[0], column = now[1], heading = now[2], time = now[3];
            if (row == goalRow && column == goalColumn) return time;
            if (seen[row][column][heading]) continue;
            seen[row][column][heading] = true;
            queue.add(new int[] {row, column, (heading + 1) % 4, time + 1});
            queue.add(new int[] {row, column, (heading + 3) % 4, time + 1});
            for (int stride = 0; stride < 3; stride++) {
                row += DOWN[heading];
                column += RIGHT[heading];
                if (!fits(row, column)) continue; // fault: a stride must end at an obstacle
                queue.add(new int[] {row, column, heading, time + 1});
            }
        }
        return -1;
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        while ((height = in.nextInt()) > 0) {
            width = in.nextInt();
            blocked = new boolean[height + 1][width + 1];
            for (int row = 0; row < height; row++) {
                for (int column = 0; column < width; column++) {
                    if (in.nextInt() == 0) continue;
                    blocked[row][column] = blocked[row][column + 1] = true;
                    blocked[row + 1][column] = blocked[row + 1][column + 1] = true;
                }
            }
            int[] start = {in.nextInt(), in.nextInt(), 0, 0};
            int goalRow = in.nextInt(), goalColumn = in.nextInt();
            start[2] = "nesw".indexOf(in.next().charAt(0));
            System.out.println(solve(start, goalRow, goalColumn));
        }
    }
}
