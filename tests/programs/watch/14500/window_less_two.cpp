// Wrong: takes any two cells from a 2x3 window, even those that leave it in two parts.
#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<int> a(n * m), sums;
    for (int &cell : a) std::cin >> cell;
    for (int y = 0; y + 1 < n; y++)
        for (int x = 0; x + 2 < m; x++) {
            std::array<int, 6> w;
            for (int i = 0; i < 6; i++) w[i] = a[(y + i / 3) * m + x + i % 3];
            int all = std::accumulate(w.begin(), w.end(), 0);
            for (int p = 0; p < 6; p++)
                for (int q = 0; q < p; q++) {
                    for (int i = 0; i < 6; i++) if (i != p && i != q) truth("enter %d %d", y + i / 3, x + i % 3); // truth
                    truth("score\nleave\nleave\nleave\nleave"); // truth
                    sums.push_back(all - w[p] - w[q]);
                }
        }
    std::cout << *std::max_element(sums.begin(), sums.end()) << '\n';
}
