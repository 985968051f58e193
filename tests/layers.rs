//! A layer uses only those below it, and the engines know nothing of each other.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. Modules on one level may not use each other.
const LEVELS: [&[&str]; 8] = [
    &["text"],
    &["context"],
    &["arith"],
    &["hanoi", "tiling", "gears"],
    &["draw"],
    &["problems"],
    &["judge"],
    &["cli"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    });
    files
        .filter(|path| path.extension().is_some_and(|end| end == "rs"))
        .collect()
}

/// The first name of every path that starts at `crate::`, also within braces.
fn roots(source: &str) -> Vec<&str> {
    fn name(path: &str) -> &str {
        let path = path.trim_start();
        &path[..path
            .find(|c: char| !c.is_alphanumeric())
            .unwrap_or(path.len())]
    }
    let paths = source.split("crate::").skip(1);
    paths
        .flat_map(|path| match path.strip_prefix('{') {
            Some(list) => list[..list.find(';').unwrap()]
                .split(',')
                .map(name)
                .collect(),
            None => vec![name(path)],
        })
        .collect()
}

#[test]
fn no_layer_reaches_upward_or_sideways() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (level, modules) in LEVELS.iter().enumerate() {
        for module in *modules {
            let mut barred = LEVELS[level..].concat();
            barred.retain(|other| other != module);
            if *module == "judge" {
                barred.extend(LEVELS[3]);
            }
            for file in sources(&src.join(module)) {
                let source = fs::read_to_string(&file).unwrap();
                let reached = roots(&source)
                    .into_iter()
                    .find(|root| barred.contains(root));
                assert_eq!(reached, None, "in {}", file.display());
            }
        }
    }
}

#[test]
fn paths_are_found_in_both_forms() {
    let source = "use crate::cli::App;\nuse crate::{Error, draw};";
    assert_eq!(roots(source), ["cli", "Error", "draw"]);
}
