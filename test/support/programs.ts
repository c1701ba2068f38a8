// Small programs with one slot for a fault.

/** Right for age-difference unless a part is replaced. */
export function ageProgram({ size = 250000, scan = "int i = 0; i < n", before = "" } = {}) {
  return `#include <cstdio>
#include <cstdlib>
int n, a[${size}];
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  ${before}
  int low = 1000000000, high = 0;
  for (${scan}; i++) { if (a[i] < low) low = a[i]; if (a[i] > high) high = a[i]; }
  for (int i = 0; i < n; i++) {
    int up = high - a[i], down = a[i] - low;
    long long answer = up > down ? up : down;
    printf("%lld\\n", answer);
  }
}
`;
}

export function tinggiProgram(product) {
  return `#include <cstdio>
int n, h[200002], l[200002], r[200002];
int main() {
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) scanf("%d", &h[i]);
  for (int i = 1; i <= n; i++) for (l[i] = i - 1; l[i] >= 1 && h[l[i]] < h[i];) l[i] = l[l[i]];
  for (int i = n; i >= 1; i--) for (r[i] = i + 1; r[i] <= n && h[r[i]] < h[i];) r[i] = r[r[i]];
  for (int i = 1; i <= n; i++) {
    int left = i - l[i], right = r[i] - i;
    printf("%lld\\n", (long long)(${product}));
  }
}
`;
}

/** Right for marathon; `print` says how `ranks` is printed. */
export function marathonScript(print = 'console.log(ranks.join("\\n"));') {
  return `const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const ranks = a.map((x) => 1 + a.filter((y) => y < x).length);
${print}
`;
}

/** Right for marathon after `before` has run. */
export function marathonC(before = "") {
  return `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int n, a[100];
int main(void) {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  ${before}
  for (int i = 0; i < n; i++) {
    int rank = 1;
    for (int j = 0; j < n; j++) rank += a[j] < a[i];
    printf("%d\\n", rank);
  }
  return 0;
}
`;
}
