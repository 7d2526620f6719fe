//! What is printed for a path is run, in a real shell.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

use super::Shell;

const FOLDERS: [&str; 12] = [
    "plain",
    "my games",
    "Bo's",
    "Bo’s ‘best’",
    "-x",
    "a=b",
    "~",
    "$HOME `id` $(id)",
    "\"a\" & b; c | d",
    "*[a]?{b,c}",
    "#!%@(1)",
    "遊び\u{3000}場",
];

/// Puts `echo` in each folder, and has `interpreter` run it there by its path.
fn assert_runs(shell: Shell, interpreter: &str, folders: &[&str], separator: &str) {
    let root = env::temp_dir().join(format!("tictactoe-{}-{}", process::id(), shell as u8));
    for folder in folders {
        fs::create_dir_all(root.join(folder)).unwrap();
        symlink(which::which("echo").unwrap(), root.join(folder).join("echo")).unwrap();
        let word = shell.word_for(Path::new(&format!("{folder}{separator}echo"))).unwrap();
        let command = format!("{word} --moves \"1,3 1,1\"");
        let output = Command::new(interpreter).args(["-c", &command]).current_dir(&root).output();
        assert_eq!(output.unwrap().stdout, b"--moves 1,3 1,1\n", "{command}");
    }
    fs::remove_dir_all(root).unwrap();
}

#[test]
fn sh_runs_any_path() {
    assert_runs(Shell::Sh, "sh", &[&FOLDERS[..], &["a\\\\b\\"]].concat(), "/");
}

#[test]
fn a_path_with_backslashes_survives_git_bash() {
    assert_runs(Shell::GitBash, "sh", &FOLDERS, "\\");
}

#[test]
#[ignore = "it needs PowerShell, as pwsh"]
fn powershell_runs_any_path() {
    assert_runs(Shell::PowerShell, "pwsh", &FOLDERS, "\\");
}

#[test]
fn powershell_gets_quotes_only_where_it_must_since_cmd_could_not_read_them() {
    let word = |path| Shell::PowerShell.word_for(Path::new(path)).unwrap();
    assert_eq!(word("./tictactoe.exe"), r".\tictactoe.exe");
    assert_eq!(word(r"C:\Bo's games\tictactoe.exe"), r"& 'C:\Bo''s games\tictactoe.exe'");
}

#[test]
fn a_path_that_cannot_be_shown_as_it_is_has_no_word() {
    for path in [&b"./\x1b[2J"[..], b"./a\nb", b"./\xc2\x9b", b"./caf\xe9"] {
        assert_eq!(Shell::Sh.word_for(Path::new(OsStr::from_bytes(path))), None);
    }
}
