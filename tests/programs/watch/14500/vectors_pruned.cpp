// Prunes, branches for the T inside the search, and keeps everything in vectors.
#pragma GCC optimize("O3")
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n, m, top, best;
vector<vector<int>> g;
vector<vector<bool>> on;

void dfs(int r, int c, int k, int sum) {
    if (sum + top * (4 - k) <= best) return;
    if (k == 4) {
        truth("score"); // truth
        best = max(best, sum);
        return;
    }
    for (auto [dr, dc] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        int y = r + dr, x = c + dc;
        if (y < 0 || x < 0 || y >= n || x >= m || on[y][x]) continue;
        truth("enter %d %d\nmark %d %d", y, x, y, x); // truth
        on[y][x] = true;
        if (k == 2) dfs(r, c, k + 1, sum + g[y][x]);
        dfs(y, x, k + 1, sum + g[y][x]);
        truth("leave\nunmark %d %d", y, x); // truth
        on[y][x] = false;
    }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) {
        vector<int> row;
        for (int c = 0, v; c < m; c++) {
            cin >> v;
            row.push_back(v);
            top = max(top, v);
        }
        g.push_back(row);
    }
    on.assign(n, vector<bool>(m));
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            truth("enter %d %d\nmark %d %d", r, c, r, c); // truth
            on[r][c] = true;
            dfs(r, c, 1, g[r][c]);
            truth("leave\nunmark %d %d", r, c); // truth
            on[r][c] = false;
        }
    cout << best << endl;
}
