#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> a(n);
    double sum = 0;
    for (int &x : a) {
        scanf("%d", &x);
        sum += x;
    }
    std::sort(a.begin(), a.end());
    printf("%.6f %.6f\n", sum / n, (a[(n - 1) / 2] + a[n / 2]) / 2.0);
}
