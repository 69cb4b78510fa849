// Integers with 9 for the gap, beside a count. It looks at the front twice before it pops.
#include <iostream>
#include <queue>
#include <set>
#include <string>
using namespace std;

int main() {
    int start = 0;
    for (int i = 0, t; i < 9; i++) cin >> t, start = start * 10 + (t ? t : 9);
    queue<pair<int, int>> q;
    set<int> seen = {start};
    truth("push %d", start); // truth
    q.push({0, start});
    while (!q.empty()) {
        int count = q.front().first;
        int now = q.front().second;
        truth("pop %d", now); // truth
        q.pop();
        if (now == 123456789) return cout << count, 0;
        string s = to_string(now);
        int gap = s.find('9');
        for (int to : {gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1}) {
            if (to < 0 || to > 8) continue;
            string t = s;
            swap(t[gap], t[to]);
            int next = stoi(t);
            if (!seen.insert(next).second) continue;
            truth("push %d", next); // truth
            q.emplace(count + 1, next);
        }
    }
    cout << -1;
}
