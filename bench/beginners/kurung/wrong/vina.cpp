#include <bits/stdc++.h>
using namespace std;
int main(){
	int t;
	cin>>t;
	for(int tc=1;tc<=t;tc++){
		string s;
		cin>>s;
		int buka=0,tutup=0;
		int n=s.size();
		for(int i=0;i<n;i++){
			if(s[i]=='(') buka++;
			else tutup++;
		}
		if(buka==tutup && s[0]=='(' && s[n-1]==')'){
			cout<<"YES"<<endl;
		}else{
			cout<<"NO"<<endl;
		}
	}
}
