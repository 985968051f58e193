//! The command examples in the manual, run as they are written.

#![cfg(feature = "cli")]

#[test]
fn the_examples_in_the_docs_are_true() {
    trycmd::TestCases::new()
        .case("README*.md")
        .case("docs/*.md");
}
