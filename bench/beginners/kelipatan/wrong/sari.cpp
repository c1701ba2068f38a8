#include <iostream>
using namespace std;

// banyak kelipatan k dari 1 sampai x
int hitung(long long x, long long k)
{
	return x / k;
}

int main()
{
	long long a, b, k;
	cin >> a >> b >> k;
	long long hasil = hitung(b, k) - hitung(a - 1, k);
	cout << hasil << endl;
}
