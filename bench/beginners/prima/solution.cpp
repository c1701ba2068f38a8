#include <iostream>
int main() {
    int t;
    std::cin >> t;
    while (t--) {
        int x;
        std::cin >> x;
        bool prime = x > 1;
        for (int d = 2; d * d <= x; d++)
            if (x % d == 0) prime = false;
        std::cout << (prime ? "YES" : "NO") << "\n";
    }
}
