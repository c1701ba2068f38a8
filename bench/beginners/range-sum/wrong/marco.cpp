#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define FOR(i,a,b) for (int i = a; i < b; i++)

int main() {
  ios::sync_with_stdio(0); cin.tie(0);
  int n, q;
  cin >> n >> q;
  vector<ll> v(n), ps(n + 1, 0);
  FOR(i,0,n) cin >> v[i];
  FOR(i,0,n) ps[i + 1] = ps[i] + v[i];
  int l, r;
  FOR(i,0,n) {
    cin >> l >> r;
    cout << ps[r] - ps[l - 1] << "\n";
  }
  return 0;
}
