#include <iostream>
#include <string>
using namespace std;

int main() {
	string kata;
	cin >> kata;
	char skrg = kata[0];
	int cnt = 1;
	for (int i = 1; i < kata.size(); i++) {
		if (kata[i] == skrg) {
			cnt++;
		}
		else {
			cout << skrg << cnt;
			skrg = kata[i];
			cnt = 0;
		}
	}
	cout << skrg << cnt << endl;
	return 0;
}
