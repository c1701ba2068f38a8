#include <bits/stdc++.h>
#define ll long long
using namespace std;
const int MAXN = 10005;
ll jum[MAXN];
int n,q;
int main(){
	scanf("%d %d",&n,&q);
	for(int i=1;i<=n;i++){
		ll x; scanf("%lld",&x);
		jum[i]=jum[i-1]+x;
	}
	for(int i=0;i<q;i++){
		int kiri,kanan;
		scanf("%d %d",&kiri,&kanan);
		printf("%lld\n",jum[kanan]-jum[kiri-1]);
	}
}
