#include <stdio.h>

int main() {
  int t, x, i;
  int prima = 1;
  scanf("%d", &t);
  while (t > 0) {
    scanf("%d", &x);
    if (x == 1) prima = 0;
    for (i = 2; i * i <= x; i++) {
      if (x % i == 0) {
        prima = 0;
        break;
      }
    }
    if (prima == 1) printf("YES\n");
    else printf("NO\n");
    t--;
  }
  return 0;
}
