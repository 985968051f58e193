const MODULUS: u64 = 1_000_000_007;

/// Of a + b√3.
fn product((a, b): (u64, u64), (c, d): (u64, u64)) -> (u64, u64) {
    ((a * c + 3 * b * d) % MODULUS, (a * d + b * c) % MODULUS)
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: u64 = line.trim().parse().unwrap();
    let mut power = (1, 0);
    for bit in (1..64).rev() {
        power = product(power, power);
        if n >> bit & 1 == 1 {
            power = product(power, (2, 1));
        }
    }
    println!("{}", (1 - n % 2) * (power.0 + power.1) % MODULUS);
}
