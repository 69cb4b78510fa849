// KLIZA (Baekjoon 25140), by breadth-first search.
// A board is its nine cells in a string, with X for the gap.
#include <algorithm>
#include <iostream>
#include <queue>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

const string GOAL = "12345678X";
const int DY[] = {-1, 1, 0, 0}, DX[] = {0, 0, -1, 1};  // of the gap

unordered_map<string, string> parent;

vector<string> slides(const string &s) {
    vector<string> boards;
    int gap = s.find('X');
    for (int way = 0; way < 4; way++) {
        int y = gap / 3 + DY[way], x = gap % 3 + DX[way];
        if (y < 0 || y >= 3 || x < 0 || x >= 3) continue;
        string t = s;
        swap(t[gap], t[y * 3 + x]);
        boards.push_back(t);
    }
    return boards;
}

// The tiles moved on the way to s.
string path(string s) {
    string tiles;
    while (!parent[s].empty()) {
        tiles += parent[s][s.find('X')];
        s = parent[s];
    }
    reverse(tiles.begin(), tiles.end());
    return tiles;
}

string bfs(const string &start) {
    queue<string> q;
    truth("push %s", start.c_str()); // truth
    q.push(start);
    parent[start] = "";
    while (!q.empty()) {
        string s = q.front();
        truth("pop %s", s.c_str()); // truth
        q.pop();
        if (s == GOAL) {
            return path(s);
        }
        for (auto &t : slides(s)) {
            if (parent.count(t)) {
                continue;
            }
            parent[t] = s;
            truth("push %s", t.c_str()); // truth
            q.push(t);
        }
    }
    throw runtime_error("no solution");
}

int main() {
    string start(9, ' ');
    for (char &cell : start) cin >> cell;
    string tiles = bfs(start);
    cout << tiles.size() << '\n';
    for (size_t i = 0; i < tiles.size(); i++) cout << (i ? " " : "") << tiles[i];
    cout << '\n';
}
