#include <bits/stdc++.h>
using namespace std;
pair<int,int> p[100010];
int main(){
	int n;
	scanf("%d",&n);
	for(int i=1;i<=n;i++)
		scanf("%d %d",&p[i].second,&p[i].first);
	sort(p,p+n);
	int t=0,res=0;
	for(int i=1;i<=n;i++)
		if(p[i].second>=t){
			t=p[i].first;
			res++;
		}
	printf("%d\n",res);
}
