// Wrong: it goes one cell too deep. The path is a vector of points, summed at the end.
#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

struct Point {
    int y, x;
};

class Solver {
    int n, m, best = 0, value[50][50];
    bool taken[50][50];
    vector<Point> path;

    void extend(Point p) {
        if (p.y < 0 || p.x < 0 || p.y >= n || p.x >= m || taken[p.y][p.x]) return;
        truth("enter %d %d", p.y, p.x); // truth
        taken[p.y][p.x] = true;
        path.push_back(p);
        if (path.size() > 4) {
            int sum = 0;
            for (Point q : path) sum += value[q.y][q.x];
            truth("score"); // truth
            if (sum > best) best = sum;
        } else {
            for (Point d : {Point{0, 1}, {1, 0}, {0, -1}}) extend({p.y + d.y, p.x + d.x});
        }
        path.pop_back();
        truth("leave"); // truth
        taken[p.y][p.x] = false;
    }

public:
    int run() {
        cin >> n >> m;
        for (int i = 0; i < n * m; i++) cin >> value[i / m][i % m];
        for (int i = 0; i < n * m; i++) {
            memset(taken, 0, sizeof taken);
            extend({i / m, i % m});
        }
        return best;
    }
};

int main() {
    cout << Solver().run() << '\n';
}
