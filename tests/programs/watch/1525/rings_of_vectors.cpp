// One vector for each ring, and a list of the boards seen.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string start(9, ' ');
    for (char &c : start) cin >> c;
    vector<string> ring, seen;
    seen.push_back(start);
    truth("push %s", start.c_str()); // truth
    ring.push_back(start);
    for (int moves = 0; !ring.empty(); moves++) {
        vector<string> next;
        for (const string &s : ring) {
            truth("pop %s", s.c_str()); // truth
            if (s == "123456780") return cout << moves, 0;
            int gap = s.find('0');
            for (int to : {gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1}) {
                if (to < 0 || to > 8) continue;
                string t = s;
                swap(t[gap], t[to]);
                if (find(seen.begin(), seen.end(), t) != seen.end()) continue;
                seen.push_back(t);
                truth("push %s", t.c_str()); // truth
                next.push_back(t);
            }
        }
        ring = next;
    }
    cout << -1;
}
