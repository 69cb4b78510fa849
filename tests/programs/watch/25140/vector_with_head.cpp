// A vector of nodes that is its own queue. Boards are in base 9.
#include <cstdio>
#include <map>
#include <vector>
using namespace std;
#define SHOW(what, b) for (int t = 0, i = 0; i < 9; i++) if (t = t * 10 + b / POWER[i] % 9, i == 8) truth(what " %d", t) // truth

const int POWER[] = {43046721, 4782969, 531441, 59049, 6561, 729, 81, 9, 1};
struct Node {
    int parent, tile, code;
};
vector<Node> nodes;

void print(int at, int count) {
    if (at == 0) printf("%d\n", count);
    else print(nodes[at].parent, count + 1), printf("%d ", nodes[at].tile);
}

int main() {
    int start = 0, goal = 0;
    for (int i = 0; i < 9; i++) {
        char c;
        scanf(" %c", &c);
        start += c == 'X' ? 0 : (c - '0') * POWER[i];
        goal += (i + 1) % 9 * POWER[i];
    }
    map<int, bool> seen = {{start, true}};
    SHOW("push", start); // truth
    nodes.push_back({0, 0, start});
    for (int head = 0;; head++) {
        int code = nodes[head].code, gap = 0;
        SHOW("pop", code); // truth
        if (code == goal) return print(head, 0), 0;
        while (code / POWER[gap] % 9) gap++;
        for (int to : {gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1}) {
            if (to < 0 || to > 8) continue;
            int tile = code / POWER[to] % 9, next = code + tile * (POWER[gap] - POWER[to]);
            if (seen[next]) continue;
            seen[next] = true;
            SHOW("push", next); // truth
            nodes.emplace_back(Node{head, tile, next});
        }
    }
}
