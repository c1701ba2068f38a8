#include <bits/stdc++.h>
using namespace std;
#define N 1000000
bool coret[N+5];
void sieve(){
	coret[0]=coret[1]=true;
	for(int i=2;i*i<=N;i++){
		if(coret[i]) continue;
		for(int j=i;j<=N;j+=i) coret[j]=true;
	}
}
int main(){
	sieve();
	int t; scanf("%d",&t);
	while(t--){
		int x; scanf("%d",&x);
		puts(coret[x]?"NO":"YES");
	}
}
