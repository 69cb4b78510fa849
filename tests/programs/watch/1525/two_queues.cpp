// Boards and counts wait in two queues of one type. It never remembers the start.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s(9, ' ');
    for (char &c : s) cin >> c;
    queue<int> boards, counts;
    unordered_map<int, bool> seen;
    counts.push(0);
    truth("push %d", stoi(s)); // truth
    boards.push(stoi(s));
    for (; !boards.empty(); counts.pop()) {
        int now = boards.front(), count = counts.front();
        truth("pop %d", now); // truth
        boards.pop();
        if (now == 123456780) return cout << count, 0;
        s = to_string(1000000000 + now).substr(1);
        int gap = s.find('0');
        for (int to : {gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1}) {
            if (to < 0 || to > 8) continue;
            swap(s[gap], s[to]);
            if (!exchange(seen[stoi(s)], true)) {
                truth("push %d", stoi(s)); // truth
                boards.push(stoi(s));
                counts.push(count + 1);
            }
            swap(s[gap], s[to]);
        }
    }
    cout << -1;
}
