#include <stdio.h>

int a[100001];

int main() {
    int n, i;
    int terbesar = 0;
    int kedua = 0, ketemu = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%d", &a[i]);
        if (a[i] > terbesar)
            terbesar = a[i];
    }
    for (i = 0; i < n; i++) {
        if (a[i] == terbesar) continue;
        if (ketemu == 0 || a[i] > kedua) {
            kedua = a[i];
            ketemu = 1;
        }
    }
    if (ketemu) printf("%d\n", kedua);
    else printf("NONE\n");
    return 0;
}
