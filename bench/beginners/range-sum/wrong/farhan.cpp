#include <bits/stdc++.h>
using namespace std;

int a[100005];
int pref[100005];

int main(){
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int n, q;
    cin >> n >> q;
    for(int i = 1; i <= n; i++){
        cin >> a[i];
        pref[i] = pref[i-1] + a[i];
    }
    while(q--){
        int l, r;
        cin >> l >> r;
        long long ans = pref[r] - pref[l-1];
        cout << ans << '\n';
    }
}
