#include <bits/stdc++.h>
using namespace std;

long long pre[100005];

int main() {
	int t;
	scanf("%d", &t);
	while (t--) {
		int n;
		scanf("%d", &n);
		for (int i = 1; i <= n; i++) {
			long long x;
			scanf("%lld", &x);
			pre[i] = pre[i - 1] + x;
		}
		long long terkecil = 0;
		long long jawab = -1e18;
		for (int i = 1; i <= n; i++) {
			terkecil = min(terkecil, pre[i]);
			jawab = max(jawab, pre[i] - terkecil);
		}
		printf("%lld\n", jawab);
	}
	return 0;
}
