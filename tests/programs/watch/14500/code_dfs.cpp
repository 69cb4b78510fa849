// Tetromino (Baekjoon 14500), by depth-first search.
// The grid is one array with a border: cell (y, x) is y * W + x.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int W = 502;
const int UP = -W, LEFT = -1, RIGHT = 1, DOWN = W;
const int WAYS[] = {UP, LEFT, RIGHT, DOWN};
const int OUTSIDE = -1000000;  // so low that a T on the border never wins

vector<int> a(W * W, OUTSIDE);
bool isFree[W * W];
int best = OUTSIDE;

#define AT(c) (c) / W - 1, (c) % W - 1 // truth
void dfs(int c, int depth, int sum) {
    if (depth == 4) {
        truth("score"); // truth
        best = max(best, sum);
        return;
    }
    for (int way : WAYS) {
        int n = c + way;
        if (!isFree[n]) continue;
        truth("enter %d %d\nmark %d %d", AT(n), AT(n)); // truth
        isFree[n] = false;
        dfs(n, depth + 1, sum + a[n]);
        truth("leave\nunmark %d %d", AT(n)); // truth
        isFree[n] = true;
    }
}

// No path draws a T: it is a plus without one arm.
void scoreTs(int c) {
    int plus = a[c];
    for (int way : WAYS) plus += a[c + way];
    for (int arm : {UP, RIGHT, DOWN, LEFT}) {
        for (int way : WAYS) if (way != arm) truth("enter %d %d", AT(c + way)); // truth
        truth("enter %d %d\nscore\nleave\nleave\nleave\nleave", AT(c)); // truth
        int sum = plus - a[c + arm];
        best = max(best, sum);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int rows, columns;
    cin >> rows >> columns;
    vector<int> cells;
    for (int y = 1; y <= rows; y++) {
        for (int x = 1; x <= columns; x++) {
            int c = y * W + x;
            cin >> a[c];
            isFree[c] = true;
            cells.push_back(c);
        }
    }

    for (int c : cells) {
        truth("enter %d %d\nmark %d %d", AT(c), AT(c)); // truth
        isFree[c] = false;
        dfs(c, 1, a[c]);
        truth("leave\nunmark %d %d", AT(c)); // truth
        isFree[c] = true;
        scoreTs(c);
    }
    cout << best << '\n';
}
