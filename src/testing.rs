//! What the unit tests share: seeded randomness, and one setting for their effort.

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// `usual` times `PURI_TEST_EFFORT`, which is 1 unless set.
pub(crate) fn effort(usual: usize) -> usize {
    let factor = std::env::var("PURI_TEST_EFFORT").ok();
    usual * factor.and_then(|text| text.parse().ok()).unwrap_or(1)
}

pub(crate) fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// For `#![proptest_config(seeded(64))]`.
pub(crate) fn seeded(cases: usize) -> Config {
    Config {
        cases: effort(cases) as u32,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..Config::default()
    }
}
