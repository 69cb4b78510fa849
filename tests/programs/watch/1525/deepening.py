# Iterative deepening has no queue to show. Expect: lines
def search(path, left):
    now = path[-1]
    if now == "123456780" or left == 0:
        return now == "123456780"
    gap = now.index("0")
    for to in range(9):
        if abs(to // 3 - gap // 3) + abs(to % 3 - gap % 3) == 1:
            path.append(now.translate({48: now[to], ord(now[to]): "0"}))
            if path[-1] not in path[:-1] and search(path, left - 1):
                return True
            path.pop()
    return False


start = "".join(input().replace(" ", "") for _ in range(3))
print(next((moves for moves in range(32) if search([start], moves)), -1))
