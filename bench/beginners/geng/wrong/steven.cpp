#include <bits/stdc++.h>
using namespace std;
int par[1000], sz[1000];
int cari(int x){
	if(par[x]==x) return x;
	return par[x]=cari(par[x]);
}
void gabung(int a,int b){
	int ra=cari(a), rb=cari(b);
	if(ra!=rb) par[a]=rb;
}
int main(){
	int n,m; cin>>n>>m;
	for(int i=1;i<=n;i++) par[i]=i;
	while(m--){
		int a,b; cin>>a>>b;
		gabung(a,b);
	}
	for(int i=1;i<=n;i++) sz[cari(i)]++;
	int c=0,mx=0;
	for(int i=1;i<=n;i++){
		if(sz[i]>0) c++;
		mx=max(mx,sz[i]);
	}
	cout<<c<<" "<<mx<<"\n";
}
