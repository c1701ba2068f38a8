#include<bits/stdc++.h>
#define int long long
using namespace std;
signed main(){
  int t;cin>>t;
  while(t--){
    int n;cin>>n;
    int s=0,mx=LLONG_MIN;
    for(int i=0;i<n;i++){
      int x;cin>>x;
      s+=x;
      if(s>mx)mx=s;
      if(s<0)s=0;
    }
    cout<<mx;
  }
}
