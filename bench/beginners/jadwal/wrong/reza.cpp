#include <bits/stdc++.h>
using namespace std;
#define pb push_back
#define fi first
#define se second

int main(){
    int n; cin>>n;
    vector<pair<int,int>> film;
    for(int i=0;i<n;i++){
        int s,e; cin>>s>>e;
        film.pb({s,e});
    }
    sort(film.begin(),film.end());
    int ans=0, akhir=0;
    for(auto f:film){
        if(f.fi>=akhir){
            ans++;
            akhir=f.se;
        }
    }
    cout<<ans<<endl;
}
