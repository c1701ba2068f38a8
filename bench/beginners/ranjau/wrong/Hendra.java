import java.util.Scanner;

public class Hendra {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt();
        int w = sc.nextInt();
        char[][] g = new char[h][];
        for (int i = 0; i < h; i++) {
            g[i] = sc.nextLine().toCharArray();
        }
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                if (g[i][j] == '*') continue;
                int c = 0;
                for (int x = Math.max(0, i - 1); x <= Math.min(h - 1, i + 1); x++) {
                    for (int y = Math.max(0, j - 1); y <= Math.min(w - 1, j + 1); y++) {
                        if (g[x][y] == '*') c++;
                    }
                }
                g[i][j] = (char) ('0' + c);
            }
            System.out.println(new String(g[i]));
        }
    }
}
