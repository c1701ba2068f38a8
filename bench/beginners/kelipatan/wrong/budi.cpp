#include <bits/stdc++.h>
using namespace std;
#define ll long long

int main(){
    ll a,b,k;
    cin>>a>>b>>k;
    ll kanan=b/k;
    ll kiri=a/k;
    cout<<kanan-kiri<<endl;
    return 0;
}
