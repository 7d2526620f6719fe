//! At a terminal, the resume command works as it is printed.

use std::fs;

use crate::pty::{GAME, Pty};

/// A shell in a folder whose name has a space. It has the game as `./tictactoe`, and another
/// program of that name in `other`.
fn shell(test: &str, script: &str) -> Pty {
    let folder = format!("{}/{test} folder", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(format!("{folder}/other")).unwrap();
    let links = "ln -sf \"$0\" tictactoe && ln -sf /bin/sh other/tictactoe";
    Pty::spawn(&["sh", "-c", &format!("cd '{folder}' && {links} && {script}"), GAME], (300, 24))
}

/// Quits the round in `pty`, and returns the command that is printed.
fn printed(mut pty: Pty) -> String {
    assert!(pty.sees("give up").send("q\r").finish().success());
    let text = pty.text();
    let rest = text.split("run:\n").nth(1).unwrap_or_else(|| panic!("{text}"));
    rest.lines().next().unwrap().into()
}

/// The same for a round that `start` begins, and only up to its first flag.
fn first_word(test: &str, start: &str) -> String {
    printed(shell(test, &format!("{start} --moves 1,1"))).split(" --").next().unwrap().into()
}

#[test]
fn the_bare_word_is_printed_only_where_it_finds_this_program_or_for_a_script() {
    for mode in ["", "--plain"] {
        for (path, word) in
            [("$PWD", "tictactoe"), ("/nowhere", "./tictactoe"), ("$PWD/other:$PWD", "./tictactoe")]
        {
            assert_eq!(first_word("bare", &format!("PATH=\"{path}\" ./tictactoe {mode}")), word);
        }
    }
    let piped = "piped() { PATH=/nowhere ./tictactoe \"$@\" | cat; }; piped";
    assert_eq!(first_word("bare", piped), "tictactoe");
    let unprintable = "ln -sf \"$0\" '\x1b[2J' && PATH=/nowhere './\x1b[2J'";
    assert_eq!(first_word("bare", unprintable), "tictactoe");
}

#[test]
fn the_pasted_command_brings_the_round_back() {
    let prepare = "ln -sf \"$0\" other/renamed && PATH=\"$PWD/other\" &&";
    for start in ["./tictactoe", "\"$PWD/tictactoe\"", "renamed"] {
        let flags = "--names \"Ann O'Neil,Bo\" --score 2-1-0 --moves '1,1 2,2'";
        let command = printed(shell("paste", &format!("{prepare} {start} {flags}")));
        let mut resumed = shell("paste", &format!("{prepare} {command}"));
        resumed.sees("Ann O'Neil (X)").sees("1. X 1,1").sees("2. O 2,2").sees(" 2 │");
    }
}

/// bash expands it, but dash does not.
#[test]
fn a_tilde_in_the_path_is_not_trusted_to_find_this_program() {
    for (path, word) in [
        ("~", "./tictactoe"),
        ("~:$PWD/other", "./tictactoe"),
        ("~/other:$PWD", "./tictactoe"),
        ("~/nowhere:$PWD", "tictactoe"),
    ] {
        assert_eq!(first_word("tilde", &format!("HOME=$PWD PATH=\"{path}\" ./tictactoe")), word);
    }
}

#[test]
fn the_word_that_started_it_is_kept_only_if_it_is_a_path_that_still_leads_here() {
    let is_the_game = |command: &str| {
        let (word, _) = command.split_once(" --").unwrap();
        word.trim_matches('\'') == fs::canonicalize(GAME).unwrap().to_str().unwrap()
    };
    let command =
        printed(shell("word", "cd other && ln -sf \"$0\" here && PATH=: here --moves 1,1"));
    assert!(is_the_game(&command), "{command}");

    let mut pty = shell("word", "ln -sf \"$0\" gone && PATH=/nowhere ./gone --moves 1,1");
    pty.sees("give up");
    fs::remove_file(format!("{}/word folder/gone", env!("CARGO_TARGET_TMPDIR"))).unwrap();
    let command = printed(pty);
    assert!(is_the_game(&command), "{command}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_is_rebuilt_during_the_game_is_not_taken_for_the_one_on_the_path() {
    let script = "rm -f game && cp \"$0\" game && PATH=\"$PWD/other\" ./game --moves 1,1";
    let mut pty = shell("rebuilt", script);
    pty.sees("give up");
    fs::remove_file(format!("{}/rebuilt folder/game", env!("CARGO_TARGET_TMPDIR"))).unwrap();
    pty.send("q").sees("Thank you");
    assert!(pty.text().contains("run:\n./game --moves"), "{}", pty.text());
}
