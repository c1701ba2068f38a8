#include <cstdio>
static long long p[100001];
int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) {
        scanf("%lld", &p[i]);
        p[i] += p[i - 1];
    }
    while (q--) {
        int l, r;
        scanf("%d %d", &l, &r);
        printf("%lld\n", p[r] - p[l - 1]);
    }
}
