#include <bits/stdc++.h>
using namespace std;

bool cekPrima(int n){
    if(n < 2) return false;
    for(int i = 2; i < sqrt(n); i++){
        if(n % i == 0) return false;
    }
    return true;
}

int main(){
    int t;
    cin >> t;
    while(t--){
        int x;
        cin >> x;
        if(cekPrima(x)) cout << "YES" << endl;
        else cout << "NO" << endl;
    }
}
