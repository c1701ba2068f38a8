import java.util.Scanner;

public class Naufal {
    static boolean prima(int x) {
        if (x == 1) {
            return false;
        }
        if (x % 2 == 0) {
            return false;
        }
        for (int i = 3; i * i <= x; i += 2) {
            if (x % i == 0) {
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int t = scan.nextInt();
        for (int i = 0; i < t; i++) {
            int x = scan.nextInt();
            if (prima(x)) {
                System.out.println("YES");
            } else {
                System.out.println("NO");
            }
        }
    }
}
