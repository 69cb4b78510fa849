// Arrays for a queue: one of strings, and one of the moves so far.
#include <iostream>
#include <string>
#include <unordered_set>
using namespace std;

string boards[200000], moves[200000];

int main() {
    string start(9, ' ');
    for (char &c : start) cin >> c;
    unordered_set<string> seen = {start};
    int head = 0, tail = 0;
    truth("push %s", start.c_str()); // truth
    boards[tail++] = start;
    for (;; head++) {
        string s = boards[head];
        truth("pop %s", s.c_str()); // truth
        if (s == "12345678X") break;
        int gap = s.find('X');
        for (int to : {gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1}) {
            if (to < 0 || to > 8) continue;
            string t = s;
            swap(t[gap], t[to]);
            if (!seen.insert(t).second) continue;
            moves[tail] = moves[head] + s[to];
            truth("push %s", t.c_str()); // truth
            boards[tail++] = t;
        }
    }
    cout << moves[head].size() << '\n';
    for (char tile : moves[head]) cout << tile << ' ';
}
