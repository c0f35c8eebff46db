#include <algorithm>
#include <iostream>
#include <queue>

const int kFar = 1000000;
const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
const int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int best[64];

int solve(int from, int to) {
  std::fill(best, best + 64, kFar);
  std::queue<int> open;
  best[from] = 0;
  for (open.push(from); !open.empty(); open.pop()) {
    const int x = open.front() % 8, y = open.front() / 8;
    for (int i = 0; i < 8; ++i) {
      const int nx = x + dx[i], ny = y + dy[i];
      if (nx < 0 || nx > 7 || ny < 0 || ny > 7) continue;
      const int price = x * nx + y * ny;
      const int total = best[8 * y + x] + price;
      if (total >= best[8 * ny + nx]) continue;
      best[8 * ny + nx] = total;
      open.push(8 * ny + nx);
    }
  }
  return best[to];
}

int main() {
  int a = 0, b = 0, c = 0, d = 0;
  while (std::cin >> a >> b >> c >> d) {
    std::cout << solve(8 * b + a, 8 * d + c) << '\n';
  }
}
