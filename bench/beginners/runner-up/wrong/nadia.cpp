#include<bits/stdc++.h>
using namespace std;
int arr[100005];
int main(){
	int n; scanf("%d",&n);
	for(int i=0;i<n;i++) scanf("%d",&arr[i]);
	sort(arr,arr+n);
	for(int i=n-1;i>0;i--){
		if(arr[i]!=arr[n-1]){
			printf("%d\n",arr[i]);
			return 0;
		}
	}
	printf("NONE\n");
}
