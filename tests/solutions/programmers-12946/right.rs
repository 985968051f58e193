fn hanoi(disks: i32, from: i32, to: i32) -> Vec<Vec<i32>> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 6 - from - to;
    [hanoi(disks - 1, from, spare), vec![vec![from, to]], hanoi(disks - 1, spare, to)].concat()
}

fn solution(n: i32) -> Vec<Vec<i32>> {
    hanoi(n, 1, 3)
}

fn main() {
    println!("{:?}", solution(2));
}
