// 25140: iterative deepening, bounded by how far the tiles are from home.
const text = require("fs").readFileSync(0, "utf8");
const board = text.trim().split(/\s+/).map((word) => (word === "X" ? 0 : Number(word)));
const apart = (a, b) => Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) + Math.abs((a % 3) - (b % 3));
const tiles = [];

function search(gap, left) {
  const estimate = board.reduce((sum, tile, cell) => sum + (tile ? apart(cell, tile - 1) : 0), 0);
  if (estimate === 0 || estimate > left) return estimate === 0;
  for (let cell = 0; cell < 9; cell++) {
    const tile = board[cell];
    if (apart(cell, gap) !== 1 || tile === tiles[tiles.length - 1]) continue;
    board[gap] = tile;
    board[cell] = 0;
    tiles.push(tile);
    if (search(cell, left - 1)) return true;
    tiles.pop();
    board[cell] = tile;
    board[gap] = 0;
  }
  return false;
}

for (let limit = 0; !search(board.indexOf(0), limit); limit++);
console.log(tiles.length);
console.log(tiles.join(" "));
