import java.io.*;

public class Gajah {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    in.nextToken();
    int n = (int) in.nval, top = 0;
    int[] heights = new int[n + 1], stack = new int[n + 2];
    long[] answers = new long[n];
    for (int i = 0; i < n; i++) {
      in.nextToken();
      heights[i] = (int) in.nval;
    }
    heights[n] = n + 1;
    stack[0] = -1;
    for (int right = 0; right <= n; right++) {
      for (; top > 0 && heights[stack[top]] < heights[right]; top--) {
        answers[stack[top]] = (long) (stack[top] - stack[top - 1]) * (right - stack[top]);
      }
      stack[++top] = right;
    }
    StringBuilder out = new StringBuilder();
    for (long answer : answers) out.append(answer).append('\n');
    System.out.print(out);
  }
}
