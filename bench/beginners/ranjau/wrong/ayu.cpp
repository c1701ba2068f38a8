#include <bits/stdc++.h>
using namespace std;

int n, m;
char papan[110][110];

bool adaBom(int r, int c) {
    if (r < 0 || r >= n) return false;
    if (c < 0 || c >= n) return false;
    return papan[r][c] == '*';
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", papan[i]);
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (papan[i][j] == '*') {
                printf("*");
            } else {
                int total = 0;
                for (int a = -1; a <= 1; a++)
                    for (int b = -1; b <= 1; b++)
                        if (adaBom(i + a, j + b)) total++;
                printf("%d", total);
            }
        }
        printf("\n");
    }
    return 0;
}
