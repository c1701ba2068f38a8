#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<std::pair<int, int>> v(n);
    for (auto &p : v) scanf("%d %d", &p.second, &p.first);
    std::sort(v.begin(), v.end());
    int last = 0, count = 0;
    for (auto &p : v)
        if (p.second >= last) {
            count++;
            last = p.first;
        }
    printf("%d\n", count);
}
