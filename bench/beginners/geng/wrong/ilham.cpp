#include <bits/stdc++.h>
using namespace std;

vector<int> adj[505];
bool vis[505];
int ukuran;

void dfs(int u){
    vis[u] = true;
    ukuran++;
    for(int v : adj[u]){
        if(!vis[v]) dfs(v);
    }
}

int main(){
    int n, m;
    cin >> n >> m;
    for(int i = 0; i < m; i++){
        int u, v;
        cin >> u >> v;
        adj[u].push_back(v);
    }
    int geng = 0, maks = 0;
    for(int i = 1; i <= n; i++){
        if(!vis[i]){
            ukuran = 0;
            dfs(i);
            geng++;
            maks = max(maks, ukuran);
        }
    }
    cout << geng << " " << maks << endl;
}
