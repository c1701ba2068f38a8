import java.util.*;

public class Daniel {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[] numbers = new int[n];
        for (int i = 0; i < n; i++) {
            numbers[i] = sc.nextInt();
        }
        Arrays.sort(numbers);
        if (numbers[0] == numbers[n - 1]) {
            System.out.println("NONE");
        } else {
            System.out.println(numbers[n - 2]);
        }
    }
}
