//! A right solution in each language and shape, and solutions as people really save them.

use super::{Draft, assert_has, judge_kept};

macro_rules! accepted {
    ($($name:ident: $file:literal,)*) => {$(
        #[test]
        fn $name() {
            let Some(report) = judge_kept($file, 0) else { return };
            assert_eq!(report["verdict"], "accepted");
            assert!(report["failure"].is_null());
            assert_eq!(report["warnings"], serde_json::json!([]));
            let is_function = stringify!($name).contains("function");
            assert_eq!(report["cases"][0]["call_us"].is_u64(), is_function);
        }
    )*};
}

accepted! {
    c_program: "boj-11729/right.c",
    cpp_program: "jungol-1405/right.cpp",
    rust_program: "boj-13976/right.rs",
    python_program: "swea-4013/right.py",
    java_program: "kattis-tritiling/right 풀이.java",
    kotlin_program: "boj-2718/right.kt",
    javascript_program: "boj-9942/right.js",
    go_program: "boj-23250/right.go",
    executable: "programmers-12902/right.sh",
    c_function: "programmers-12902/right.c",
    c_function_of_pairs: "programmers-12946/right.c",
    cpp_function: "programmers-12946/right.cpp",
    rust_function: "programmers-12946/right.rs",
    python_function: "programmers-12946/right.py",
    java_function: "programmers-12946/right.java",
    kotlin_function: "programmers-12946/right.kt",
    javascript_function: "programmers-12946/right.js",
    go_function: "programmers-12946/right.go",
    cpp_function_in_a_class: "leetcode-790/right.cpp",
    rust_function_in_a_class: "leetcode-790/right.rs",
    cpp_function_of_a_number: "programmers-12902/right.cpp",
    c_gears: "boj-14891/right.c",
    c_between_positions: "luogu-p1242/right.c",
    c_with_squares: "boj-11727/right.c",
    c_with_monominoes: "boj-14852/right.c",
}

#[test]
fn any_encoding_line_ends_and_file_name_will_do() {
    // 풀이 in CP949.
    let python = b"# coding: cp949\r\n# \xc7\xae\xc0\xcc\r\nprint(len('\xc7\xae\xc0\xcc') + 1)";
    let java = "\u{feff}// 풀이\r\nclass A { public static void main(String[] a) { System.out.print(3); } }";
    let c = b"// \xc7\xae\xc0\xcc\rint main() { puts(\"3\"); }";
    let drafts = [
        Draft::new("내 풀이 $(x); 'a'.py", python),
        Draft::new("1번 문제.java", java),
        Draft::new("a \"b\".c", [b"#include <stdio.h>\r", &c[..]].concat()),
    ];
    for draft in drafts.iter().flatten() {
        draft.report_once("", "accepted");
    }
}

#[test]
fn a_function_under_another_name_is_a_compile_error() {
    let source = "// solution(n)\nint solution1(int n) { return n; }\nint main() { solution1(1); }";
    let Some(draft) = Draft::new("a.c", source) else {
        return;
    };
    let report = draft.report("programmers-12902", "compile-error");
    assert_has(
        &report["failure"]["hint"],
        "rename `solution1` to `solution`",
    );
}

#[test]
fn missing_includes_are_named_with_the_users_file_and_line() {
    let source = "\n\nvector<vector<int>> solution(int n) { return {}; }";
    let Some(draft) = Draft::new("내 답.cpp", source) else {
        return;
    };
    let report = draft.report("programmers-12946", "compile-error");
    assert_has(&report["failure"]["reason"], "내 답.cpp:3:");
    assert_has(
        &report["failure"]["hint"],
        "`#include <vector>` and `using namespace std;`",
    );
}

#[test]
fn a_syntax_error_names_the_users_file_and_line() {
    for (name, source, place) in [
        ("x.py", "\nprint(3", "\"x.py\", line 2"),
        ("x.js", "\nconsole.log(3));", "x.js:2"),
        (
            "x.java",
            "package a;\npublic class Main { int }",
            "x.java:2",
        ),
        ("x.rs", "\nfn main() { y }", "x.rs:2"),
    ] {
        let Some(draft) = Draft::new(name, source) else {
            continue;
        };
        assert_has(
            &draft.report_once("", "compile-error")["failure"]["reason"],
            place,
        );
    }
}

#[test]
fn a_function_is_no_whole_program() {
    let Some(draft) = Draft::new("a.c", "int solution(int n) { return 3; }") else {
        return;
    };
    assert_has(
        &draft.report_once("", "compile-error")["failure"]["hint"],
        "whole program",
    );
}

#[test]
fn a_line_that_opens_a_local_file_is_named() {
    let java = "class A { public static void main(String[] a) throws Exception {\n\
                System.setIn(new java.io.FileInputStream(\"input.txt\")); } }";
    let c = "#include <stdio.h>\nint main() { freopen(\"out.txt\", \"w\", stdout); puts(\"3\"); }";
    for (name, source, verdict) in [
        (
            "a.py",
            "import sys\nsys.stdin = open('input.txt')\nprint(3)",
            "runtime-error",
        ),
        ("a.java", java, "runtime-error"),
        ("a.c", c, "wrong-answer"),
    ] {
        let Some(draft) = Draft::new(name, source) else {
            continue;
        };
        let report = draft.report_once("", verdict);
        assert_has(
            &report["failure"]["reason"],
            "line 2 of the source opens a local file",
        );
        assert!(!draft.path("out.txt").exists());
    }
}

#[test]
fn a_function_that_throws_or_exits_is_a_runtime_error() {
    let java = "class Solution {\n int solution(int n) { return (new int[1])[n]; } }";
    for (name, source, field, words) in [
        (
            "a.py",
            "def solution(n):\n    return [][n]",
            "stderr",
            "\"a.py\", line 2",
        ),
        ("a.java", java, "stderr", "(a.java:2)"),
        (
            "a.js",
            "function solution(n) { process.exit(0) }",
            "reason",
            "before the function returned",
        ),
    ] {
        let Some(draft) = Draft::new(name, source) else {
            continue;
        };
        let failure = &draft.report("programmers-12902", "runtime-error")["failure"];
        assert_eq!(failure["input"], "1\n");
        assert_has(&failure[field], words);
        assert!(
            !failure["stderr"]
                .to_string()
                .to_lowercase()
                .contains("caller"),
            "{failure}"
        );
    }
}
