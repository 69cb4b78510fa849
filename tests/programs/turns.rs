// 14500: the five pieces, turned and mirrored by the program.
use std::io::Read;

const PIECES: [[(i32, i32); 4]; 5] = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    [(0, 0), (1, 0), (2, 0), (2, 1)],
    [(0, 0), (1, 0), (1, 1), (2, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 1)],
];

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, columns) = (numbers[0], numbers[1]);
    let at = |y: i32, x: i32| numbers[(2 + y * columns + x) as usize];
    let inside = |y: i32, x: i32| y >= 0 && y < rows && x >= 0 && x < columns;
    let mut best = 0;
    for mut piece in PIECES {
        for mirror in [1, -1] {
            for _ in 0..4 {
                piece = piece.map(|(y, x)| (x, -y));
                for start in 0..rows * columns {
                    let cells = piece.map(|(y, x)| (start / columns + y, start % columns + mirror * x));
                    if cells.iter().all(|&(y, x)| inside(y, x)) {
                        best = best.max(cells.iter().map(|&(y, x)| at(y, x)).sum());
                    }
                }
            }
        }
    }
    println!("{}", best);
}
