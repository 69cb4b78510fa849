// Nested vectors in a struct, in a deque, from the goal.
#include <cstdio>
#include <deque>
#include <set>
#include <vector>
using namespace std;
using Rows = vector<vector<int>>;
#define SHOW(what, b) truth(what " %d%d%d%d%d%d%d%d%d", b[0][0], b[0][1], b[0][2], b[1][0], b[1][1], b[1][2], b[2][0], b[2][1], b[2][2]) // truth

struct Node {
    int y, x, moves;
    Rows rows;
};

int main() {
    Rows given(3, vector<int>(3));
    for (auto &row : given)
        for (int &tile : row) scanf("%d", &tile);
    deque<Node> open;
    set<Rows> closed;
    open.push_back({2, 2, 0, {{1, 2, 3}, {4, 5, 6}, {7, 8, 0}}});
    SHOW("push", open.back().rows); // truth
    while (!open.empty()) {
        Node n = move(open.front());
        SHOW("pop", n.rows); // truth
        open.pop_front();
        if (n.rows == given) return printf("%d\n", n.moves) < 0;
        if (!closed.insert(n.rows).second) continue;
        for (int d = 0; d < 4; d++) {
            Node next = {n.y + (d == 0) - (d == 1), n.x + (d == 2) - (d == 3), n.moves + 1, n.rows};
            if (next.y < 0 || next.y > 2 || next.x < 0 || next.x > 2) continue;
            swap(next.rows[n.y][n.x], next.rows[next.y][next.x]);
            SHOW("push", next.rows); // truth
            open.push_back(next);
        }
    }
    puts("-1");
}
