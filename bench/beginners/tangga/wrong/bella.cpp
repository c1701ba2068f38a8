#include <bits/stdc++.h>
#define ll long long
#define mod 1000000007
using namespace std;
ll memo[100010];
ll cara(int n){
	if(n<0) return 0;
	if(n==0) return 1;
	if(memo[n]!=-1) return memo[n];
	memo[n]=cara(n-1)+cara(n-2)+cara(n-3)%mod;
	return memo[n];
}
int main(){
	memset(memo,-1,sizeof(memo));
	int n;
	cin>>n;
	cout<<cara(n)<<endl;
}
