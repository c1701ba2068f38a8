#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    int max1 = INT_MIN, max2 = INT_MIN;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (x > max1) {
            max1 = x;
        } else if (x < max1 && x > max2) {
            max2 = x;
        }
    }
    if (max2 == INT_MIN) {
        cout << "NONE" << endl;
    } else {
        cout << max2 << endl;
    }
}
