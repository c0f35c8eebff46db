LEAPS = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x * y) == 2]


def solve(start, end):
    reached, moves = {start}, 0
    while end not in reached:
        moved = {(x + dx, y + dy) for x, y in reached for dx, dy in LEAPS}
        reached = {(x, y) for x, y in moved if 0 <= x < 8 and 0 <= y < 8}
        moves += 1
    return moves


for _ in range(int(input())):
    print(solve(*((ord(name[0]) - ord("a"), int(name[1]) - 1) for name in input().split())))
