#include <bits/stdc++.h>
using namespace std;

stack<char> st;

void solve(){
    string s;
    cin >> s;
    bool bisa = true;
    for(char c : s){
        if(c == '(') st.push(c);
        else if(st.empty()) bisa = false;
        else st.pop();
    }
    if(bisa && st.empty()) cout << "YES\n";
    else cout << "NO\n";
}

int main(){
    int t;
    cin >> t;
    while(t--) solve();
}
