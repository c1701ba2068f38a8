#include <stdio.h>

int heights[200001], stack[200002];
long long answers[200001];

int main(void) {
  int n, top = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &heights[i]);
  heights[n] = n + 1;
  stack[0] = -1;
  for (int right = 0; right <= n; right++) {
    for (; top > 0 && heights[stack[top]] < heights[right]; top--) {
      answers[stack[top]] = (long long)(stack[top] - stack[top - 1]) * (right - stack[top]);
    }
    stack[++top] = right;
  }
  for (int i = 0; i < n; i++) printf("%lld\n", answers[i]);
  return 0;
}
