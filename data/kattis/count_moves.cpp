// Baekjoon 1525, by breadth-first search. A board is its nine cells in a string.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>

int main() {
  std::string start(9, ' ');
  for (char &cell : start)
    std::cin >> cell;
  std::unordered_map<int, int> depths{{std::stoi(start), 0}};
  std::queue<std::string> waiting;
  for (waiting.push(start); !waiting.empty(); waiting.pop()) {
    std::string board = waiting.front();
    int depth = depths[std::stoi(board)], gap = (int)board.find('0');
    if (board == "123456780") {
      std::cout << depth << '\n';
      return 0;
    }
    for (int cell : {gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1}) {
      if (cell < 0 || cell > 8)
        continue;
      std::swap(board[gap], board[cell]);
      if (depths.emplace(std::stoi(board), depth + 1).second)
        waiting.push(board);
      std::swap(board[gap], board[cell]);
    }
  }
  std::cout << "-1\n";
}
