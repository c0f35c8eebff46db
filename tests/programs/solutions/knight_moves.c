#include <stdio.h>
#include <string.h>

static const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
static const int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
static int moves[64];

static int solve(int from, int to) {
  int queue[64], head = 0, tail = 0;
  memset(moves, -1, sizeof moves);
  moves[from] = 0;
  for (queue[tail++] = from; head < tail; ++head) {
    for (int i = 0; i < 8; ++i) {
      int x = queue[head] % 8 + dx[i], y = queue[head] / 8 + dy[i];
      if (x < 0 || x > 7 || y < 0 || y > 7 || moves[8 * y + x] >= 0) continue;
      moves[8 * y + x] = moves[queue[head]] + 1;
      queue[tail++] = 8 * y + x;
    }
  }
  return moves[to];
}

int main(void) {
  int count;
  char a[3], b[3];
  scanf("%d", &count);
  while (count-- > 0 && scanf("%2s %2s", a, b) == 2) {
    printf("%d\n",
           solve(a[0] - 'a' + 8 * (a[1] - '1'), b[0] - 'a' + 8 * (b[1] - '1')));
  }
  return 0;
}
