#include <iostream>
#include <string>
#include <vector>
int main() {
    int h, w;
    std::cin >> h >> w;
    std::vector<std::string> g(h);
    for (auto &r : g) std::cin >> r;
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) {
            if (g[i][j] == '*') continue;
            int c = 0;
            for (int x = i - 1; x <= i + 1; x++)
                for (int y = j - 1; y <= j + 1; y++)
                    if (x >= 0 && x < h && y >= 0 && y < w && g[x][y] == '*') c++;
            g[i][j] = '0' + c;
        }
        std::cout << g[i] << "\n";
    }
}
