// The T is the centre and its best three neighbours. Cells are marked by zeroing them.
#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>
using namespace std;

long long a[502][502], best;
const int DY[] = {1, -1, 0, 0}, DX[] = {0, 0, 1, -1};

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) scanf("%lld", &a[y][x]);
    function<void(int, int, int, long long)> grow = [&](int y, int x, int k, long long sum) {
        long long own = a[y][x];
        truth("enter %d %d", y - 1, x - 1); // truth
        if (k == 4) {
            truth("score\nleave"); // truth
            best = max(best, sum + own);
            return;
        }
        truth("mark %d %d", y - 1, x - 1); // truth
        a[y][x] = 0;
        for (int d = 0; d < 4; d++)
            if (a[y + DY[d]][x + DX[d]]) grow(y + DY[d], x + DX[d], k + 1, sum + own);
        truth("leave\nunmark %d %d", y - 1, x - 1); // truth
        a[y][x] = own;
    };
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) {
            grow(y, x, 1, 0);
            vector<pair<long long, int>> arms;
            for (int d = 0; d < 4; d++)
                if (a[y + DY[d]][x + DX[d]]) arms.push_back({a[y + DY[d]][x + DX[d]], d});
            if (arms.size() < 3) continue;
            sort(arms.rbegin(), arms.rend());
            for (int i = 0; i < 3; i++) truth("enter %d %d", y - 1 + DY[arms[i].second], x - 1 + DX[arms[i].second]); // truth
            truth("enter %d %d\nscore\nleave\nleave\nleave\nleave", y - 1, x - 1); // truth
            best = max(best, a[y][x] + arms[0].first + arms[1].first + arms[2].first);
        }
    printf("%lld\n", best);
}
