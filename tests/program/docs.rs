//! The manuals keep up with the program.

use crate::{man_page, play};

#[test]
fn every_flag_is_in_the_man_page() {
    let help =
        play(&["--help"], "") + &play(&["host", "--help"], "") + &play(&["join", "--help"], "");
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_ascii_alphabetic() && c != '-').map(String::from).collect()
    };
    let flags: Vec<_> =
        words(&help).into_iter().filter(|word| word.starts_with('-') && word != "-").collect();
    assert!(flags.len() >= 13, "{flags:?}");

    // A flag counts only where it heads an entry of its own.
    let entries: String =
        man_page().split(".TP\n").skip(1).flat_map(|entry| entry.lines().next()).collect();
    for flag in flags.into_iter().chain(["analyze", "host", "join"].map(String::from)) {
        assert!(
            words(&entries.replace(".B", " ")).contains(&flag),
            "{flag} is not in the man page"
        );
    }
}
