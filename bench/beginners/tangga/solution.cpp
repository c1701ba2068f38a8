#include <iostream>
int main() {
    int n;
    std::cin >> n;
    long long a = 0, b = 0, c = 1;
    while (n--) {
        long long d = (a + b + c) % 1000000007;
        a = b;
        b = c;
        c = d;
    }
    std::cout << c << "\n";
}
