// Hand-written sums. Wrong: one is there twice, one is no tetromino, and most are missing.
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    static int b[510][510];
    int n, m, r = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> b[i][j];
    for (int i = 0; i + 1 < n; i++)
        for (int j = 0; j + 2 < m; j++) {
            for (int k = 0; k < 2; k++) truth("score %d %d %d %d %d %d %d %d", i, j, i, j + 1, i, j + 2, i + 1, j); // truth
            r = max(r, b[i][j] + b[i][j + 1] + b[i][j + 2] + b[i + 1][j]);
            r = max(r, b[i][j] + b[i][j + 1] + b[i][j + 2] + b[i + 1][j]);
            truth("score %d %d %d %d %d %d %d %d", i, j, i, j + 2, i + 1, j, i + 1, j + 2); // truth
            truth("score %d %d %d %d %d %d %d %d", i, j, i, j + 1, i + 1, j, i + 1, j + 1); // truth
            r = max({r, b[i][j] + b[i][j + 2] + b[i + 1][j] + b[i + 1][j + 2],
                     b[i][j] + b[i][j + 1] + b[i + 1][j] + b[i + 1][j + 1]});
        }
    cout << r;
}
