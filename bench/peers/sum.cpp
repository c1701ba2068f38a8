// Next to no work, so that a stress test of it measures what surrounds a run.
#include <cstdio>

int main() {
  int n;
  long long value, sum = 0;
  if (scanf("%d", &n) != 1) return 1;
  while (n-- && scanf("%lld", &value) == 1) sum += value;
  printf("%lld\n", sum);
}
