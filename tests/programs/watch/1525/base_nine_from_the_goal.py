# Right: an integer in base 9, from the goal, in an array with a head and a tail.
def pack(cells):
    return sum(tile * 9**place for place, tile in enumerate(cells))


def unpack(code):
    return [code // 9**place % 9 for place in range(9)]


wanted = pack([int(word) for _ in range(3) for word in input().split()])
q = [0] * 181440
q[0] = pack([1, 2, 3, 4, 5, 6, 7, 8, 0])
truth("push", unpack(q[0]))  # truth
head, tail, dist = 0, 1, {q[0]: 0}
while head < tail and wanted not in dist:
    truth("pop", unpack(q[head]))  # truth
    cells = unpack(q[head])
    gap = cells.index(0)
    for to in range(9):
        if abs(to // 3 - gap // 3) + abs(to % 3 - gap % 3) == 1:
            code = q[head] + cells[to] * (9**gap - 9**to)
            if code not in dist:
                dist[code] = dist[q[head]] + 1
                q[tail] = code
                truth("push", unpack(code))  # truth
                tail += 1
    head += 1
print(dist.get(wanted, -1))
