"""25140: a BFS from both ends."""
import sys

start = "".join(sys.stdin.read().split())
paths = [{start: []}, {"12345678X": []}]
layers = [list(side) for side in paths]
side = 0
while not (met := [board for board in layers[0] if board in paths[1]]):
    layer, layers[side] = layers[side], []
    for board in layer:
        y, x = divmod(board.index("X"), 3)
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= ny < 3 and 0 <= nx < 3:
                tile = board[ny * 3 + nx % 3]
                moved = board.replace("X", "_").replace(tile, "X").replace("_", tile)
                if moved not in paths[side]:
                    paths[side][moved] = paths[side][board] + [tile]
                    layers[side].append(moved)
    side = 1 - side
tiles = paths[0][met[0]] + paths[1][met[0]][::-1]
print(len(tiles))
print(*tiles)
