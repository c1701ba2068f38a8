import java.io.*;

public class Bagas {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine().trim());
        while (t-- > 0) {
            String s = br.readLine().trim();
            int buka = 0;
            for (char c : s.toCharArray()) {
                if (c == '(') buka++;
                else buka--;
                if (buka < 0) break;
            }
            System.out.println(buka == 0 ? "Yes" : "No");
        }
    }
}
