#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> nilai(n);
    double total = 0;
    for (int i = 0; i < n; i++) {
        cin >> nilai[i];
        total += nilai[i];
    }
    sort(nilai.begin(), nilai.end());
    double rata = total / n;
    double median;
    if (n % 2 == 1)
        median = nilai[n / 2];
    else
        median = (nilai[n / 2 - 1] + nilai[n / 2]) / 2;
    cout << fixed << setprecision(6) << rata << " " << median << endl;
}
