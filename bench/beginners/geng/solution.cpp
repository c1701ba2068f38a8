#include <algorithm>
#include <iostream>
int parent[501], members[501];
int root(int x) { return parent[x] == x ? x : parent[x] = root(parent[x]); }
int main() {
    int n, m;
    std::cin >> n >> m;
    for (int i = 1; i <= n; i++) parent[i] = i;
    while (m--) {
        int u, v;
        std::cin >> u >> v;
        u = root(u);
        v = root(v);
        parent[u] = v;
    }
    int groups = 0, best = 0;
    for (int i = 1; i <= n; i++) {
        groups += root(i) == i;
        best = std::max(best, ++members[root(i)]);
    }
    std::cout << groups << " " << best << "\n";
}
