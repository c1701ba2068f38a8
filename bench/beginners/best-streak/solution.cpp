#include <algorithm>
#include <cstdio>
int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        long long best = -2000000000LL, here = 0, x;
        while (n--) {
            scanf("%lld", &x);
            here = std::max(here + x, x);
            best = std::max(best, here);
        }
        printf("%lld\n", best);
    }
}
