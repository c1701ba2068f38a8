#include <bits/stdc++.h>
using namespace std;

int main(){
  string s, hasil = "";
  cin >> s;
  int n = s.length();
  int i = 0;
  while(i < n){
    int j = i;
    while(j < n && s[j] == s[i]) j++;
    int banyak = j - i;
    hasil += s[i];
    hasil += char(banyak + '0');
    i = j;
  }
  cout << hasil << "\n";
}
