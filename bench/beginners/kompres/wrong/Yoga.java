import java.util.Scanner;

public class Yoga {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		String s = input.next();
		StringBuilder sb = new StringBuilder();
		int jumlah = 0;
		for (int i = 0; i < s.length(); i++) {
			jumlah++;
			if (i == s.length() - 1 || s.charAt(i) != s.charAt(i + 1)) {
				sb.append(s.charAt(i) + jumlah);
				jumlah = 0;
			}
		}
		System.out.println(sb);
	}
}
