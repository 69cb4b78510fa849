// Four bits to a cell. Wrong: the heap gives the largest board first, and not the nearest.
#include <cstdio>
#include <queue>
#include <unordered_set>
using namespace std;
#define SHOW(what, b) for (long long t = 0, i = 0; i < 9; i++) if (t = t * 10 + (b >> 4 * i & 15), i == 8) truth(what " %lld", t) // truth

struct State {
    int moves;
    unsigned long long cells;
    bool operator<(const State &other) const { return cells < other.cells; }
};

int main() {
    State s = {0, 0};
    for (unsigned long long i = 0, tile; i < 9 && scanf("%llu", &tile); i++) s.cells |= tile << 4 * i;
    priority_queue<State> heap;
    unordered_set<unsigned long long> seen = {s.cells};
    SHOW("push", s.cells); // truth
    heap.push(s);
    for (int turn = 0; turn < 3000 && s.cells != 0x087654321; turn++) {
        s = heap.top();
        SHOW("pop", s.cells); // truth
        heap.pop();
        int gap = 0;
        while (s.cells >> 4 * gap & 15) gap++;
        for (int to : {gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1}) {
            if (to < 0 || to > 8) continue;
            unsigned long long tile = s.cells >> 4 * to & 15, next = s.cells ^ tile << 4 * to ^ tile << 4 * gap;
            if (!seen.insert(next).second) continue;
            SHOW("push", next); // truth
            heap.push({s.moves + 1, next});
        }
    }
    printf("%d\n", s.moves);
}
