#include <bits/stdc++.h>
using namespace std;

struct Film {
    int mulai, selesai;
};

Film daftar[100005];

bool banding(Film a, Film b) {
    return a.selesai < b.selesai;
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        cin >> daftar[i].mulai >> daftar[i].selesai;
    }

    sort(daftar, daftar + n, banding);

    // film pertama pasti ditonton
    int jumlah = 1;
    int waktu = daftar[0].selesai;
    for (int i = 1; i < n; i++) {
        if (daftar[i].mulai > waktu) {
            jumlah++;
            waktu = daftar[i].selesai;
        }
    }

    cout << jumlah << endl;
    return 0;
}
