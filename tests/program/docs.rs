//! The manuals keep up with the program.

use crate::play;

#[test]
fn every_flag_is_in_the_man_page_and_the_readme() {
    let help =
        play(&["--help"], "") + &play(&["host", "--help"], "") + &play(&["join", "--help"], "");
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_ascii_alphabetic() && c != '-').map(String::from).collect()
    };
    let flags: Vec<_> =
        words(&help).into_iter().filter(|word| word.starts_with('-') && word != "-").collect();
    assert!(flags.len() >= 13, "{flags:?}");

    let man_page = include_str!("../../assets/tictactoe.6").replace("\\-", "-");
    // A flag counts only where it heads an entry of its own.
    let entries: String =
        man_page.split(".TP\n").skip(1).flat_map(|entry| entry.lines().next()).collect();
    for flag in flags.into_iter().chain(["analyze", "host", "join"].map(String::from)) {
        assert!(
            words(&entries.replace(".B", " ")).contains(&flag),
            "{flag} is not in the man page"
        );
        assert!(
            words(include_str!("../../README.md")).contains(&flag),
            "{flag} is not in the README"
        );
    }
}

/// The words of `text`, with the symbols that are keys as words of their own.
fn key_words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_alphabetic() && !"<>!=?-".contains(c)).collect()
}

#[test]
fn the_help_the_readme_and_the_man_page_list_the_same_keys() {
    const KEYS: [&str; 9] = ["Arrows", "Tab", "Esc", "<", ">", "!", "=", "?", "q"];
    let listed = |terms: Vec<&str>| -> Vec<&str> {
        KEYS.into_iter().filter(|key| key_words(&terms.join(" ")).contains(key)).collect()
    };
    let help = include_str!("../../assets/help/keys.txt").lines();
    let help_terms = help.filter_map(|row| Some(row.split_once('\t')?.0));
    assert_eq!(listed(help_terms.collect()), KEYS, "in the help");

    let readme = include_str!("../../README.md").split("| Key |").nth(1).unwrap();
    let table = readme.split("\n\n").next().unwrap().lines().skip(2);
    assert_eq!(
        listed(table.flat_map(|row| row.split('|').nth(1)).collect()),
        KEYS,
        "in the README"
    );

    let man_page = include_str!("../../assets/tictactoe.6").split(".SH KEYS").nth(1).unwrap();
    let entries = man_page.split(".SH").next().unwrap().split(".TP\n").skip(1);
    assert_eq!(
        listed(entries.flat_map(|entry| entry.lines().next()).collect()),
        KEYS,
        "in the man page"
    );
}
