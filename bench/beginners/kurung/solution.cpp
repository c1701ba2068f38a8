#include <iostream>
#include <string>
int main() {
    int t;
    std::cin >> t;
    while (t--) {
        std::string s;
        std::cin >> s;
        int depth = 0;
        bool ok = true;
        for (char c : s) {
            depth += c == '(' ? 1 : -1;
            if (depth < 0) ok = false;
        }
        std::cout << (ok && depth == 0 ? "YES" : "NO") << "\n";
    }
}
