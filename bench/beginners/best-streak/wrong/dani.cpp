#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define rep(i,a,b) for(int i=a;i<b;i++)

void solve(){
    int n; cin>>n;
    vector<ll> a(n);
    rep(i,0,n) cin>>a[i];
    ll best=0, cur=0;
    rep(i,0,n){
        cur=max(a[i],cur+a[i]);
        best=max(best,cur);
    }
    cout<<best<<"\n";
}

int main(){
    ios::sync_with_stdio(false); cin.tie(0);
    int t; cin>>t;
    while(t--) solve();
}
