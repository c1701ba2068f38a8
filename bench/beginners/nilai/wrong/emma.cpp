#include <bits/stdc++.h>
using namespace std;
double a[10005];
int main(){
	int n;
	cin>>n;
	double sum=0;
	for(int i=1;i<=n;i++){
		cin>>a[i];
		sum+=a[i];
	}
	double med;
	if(n%2) med=a[(n+1)/2];
	else med=(a[n/2]+a[n/2+1])/2;
	printf("%.6lf %.6lf\n",sum/n,med);
	return 0;
}
