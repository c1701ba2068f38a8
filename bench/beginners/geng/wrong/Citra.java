import java.util.*;

public class Citra {
    static int n, size;
    static boolean[][] kenal = new boolean[501][501];
    static boolean[] visited = new boolean[501];

    static void dfs(int x) {
        visited[x] = true;
        size++;
        for (int y = 1; y <= n; y++)
            if (kenal[x][y] && !visited[y]) dfs(y);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        for (int i = 0; i < m; i++) {
            int a = in.nextInt(), b = in.nextInt();
            kenal[a][b] = true;
            kenal[b][a] = true;
        }
        int grup = 0, best = 0;
        for (int i = 1; i <= n; i++) {
            if (!visited[i]) {
                dfs(i);
                grup++;
                best = Math.max(best, size);
            }
        }
        System.out.println(grup + " " + best);
    }
}
