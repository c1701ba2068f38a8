#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)

int dx[8] = {-1,-1,-1,0,0,1,1,1};
int dy[8] = {-1,0,1,-1,1,-1,0,-1};
string g[105];

int main(){
    int h,w;
    cin>>h>>w;
    rep(i,h) cin>>g[i];
    rep(i,h){
        rep(j,w){
            if(g[i][j]=='*'){
                cout<<'*';
                continue;
            }
            int c=0;
            rep(d,8){
                int x=i+dx[d], y=j+dy[d];
                if(x<0||y<0||x>=h||y>=w) continue;
                if(g[x][y]=='*') c++;
            }
            cout<<c;
        }
        cout<<"\n";
    }
}
