#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> friends(n + 1);
    vector<bool> seen(n + 1, false);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        friends[a].push_back(b);
        friends[b].push_back(a);
    }
    int groups = 0, biggest = 0;
    for (int s = 1; s <= n; s++) {
        if (seen[s]) continue;
        groups++;
        queue<int> q;
        q.push(s);
        int people = 0;
        while (!q.empty()) {
            int cur = q.front();
            q.pop();
            people++;
            for (int nxt : friends[cur]) {
                if (!seen[nxt]) {
                    seen[nxt] = true;
                    q.push(nxt);
                }
            }
        }
        if (people > biggest) biggest = people;
    }
    cout << groups << " " << biggest << endl;
    return 0;
}
