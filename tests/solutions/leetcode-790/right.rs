impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        let step = |[a, b, c]: [i64; 3], _| [b, c, (2 * c + a) % 1_000_000_007];
        (0..n).fold([1, 1, 2], step)[0] as i32
    }
}
