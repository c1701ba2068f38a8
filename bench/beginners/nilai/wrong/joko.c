#include <stdio.h>

int frek[101];
int urut[10000];

int main() {
    int n, x, jumlah = 0, k = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &x);
        frek[x]++;
        jumlah += x;
    }
    for (int v = 0; v < 100; v++) {
        for (int j = 0; j < frek[v]; j++) {
            urut[k] = v;
            k++;
        }
    }
    double tengah;
    if (n % 2 == 0) {
        tengah = (urut[n/2 - 1] + urut[n/2]) / 2.0;
    } else {
        tengah = urut[n/2];
    }
    printf("%f %f\n", (double) jumlah / n, tengah);
    return 0;
}
