#include <iostream>
#include <string>
int main() {
    std::string s;
    std::cin >> s;
    for (size_t i = 0, j = 0; i < s.size(); i = j) {
        while (j < s.size() && s[j] == s[i]) j++;
        std::cout << s[i] << j - i;
    }
    std::cout << "\n";
}
