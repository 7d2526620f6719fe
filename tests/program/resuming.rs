//! The resume command, run through a shell as a user would paste it.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Take, Write};
use std::process::{ChildStdout, Command};

use fastrand::Rng;

use crate::pipes::{Piped, Run};
use crate::pty::Pty;
use crate::{assert_in_order, finish, piped, run};

fn run_in_sh(command: &str, input: &str) -> Run {
    let script = format!("tictactoe() {{ \"$0\" \"$@\"; }}; {command}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_tictactoe")]);
    let mut child = Piped::spawn(&mut shell);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    finish(child)
}

fn through_sh(command: &str, input: &str) -> String {
    let run = run_in_sh(command, input);
    assert_eq!(run.status, Some(0), "{command}");
    run.out
}

fn any_arguments(rng: &mut Rng) -> Vec<String> {
    let mut pick = |choices: &[&str]| choices[rng.usize(..choices.len())].to_owned();
    let levels = ["human", "human", "easy", "medium", "hard"];
    let names = [
        "",
        "Ann",
        "-x",
        "O'Neil  jr.",
        "漢字",
        "O’Neil",
        "山田\u{3000}・花",
        "a\u{200c}b",
        "Zoe\u{308}",
    ];
    let mut arguments = vec![
        format!("-x{}", pick(&levels)),
        format!("-o{}", pick(&levels)),
        format!("--names={},{}", pick(&names), pick(&names)),
        format!("--score={}", pick(&["0-0-0", "0-0-1", "2-1-3"])),
        format!("--seed={}", pick(&["0", "7", "18446744073709551615"])),
    ];
    let others = [
        pick(&["", "--size=4", "--size=4 --win=3"]),
        pick(&["", "--alternate"]),
        pick(&["", "--column-first"]),
        pick(&["", "--plain", "--spoken"]),
    ];
    arguments.extend(others.join(" ").split_whitespace().map(String::from));
    arguments
}

/// A game that is played line by line, and all that has passed in it.
struct Sitting {
    child: Piped,
    output: BufReader<Take<ChildStdout>>,
    typed: String,
    said: String,
}

impl Sitting {
    fn start(arguments: &[&str]) -> Self {
        let mut child = piped(arguments);
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut sitting = Self { child, output, typed: String::new(), said: String::new() };
        sitting.enter("");
        sitting
    }

    /// Types `line`, and reads up to the next prompt or the end.
    fn enter(&mut self, line: &str) {
        self.child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        self.typed += line;
        while self.output.read_line(&mut self.said).unwrap() > 0 {
            if self.last_said("give up") || self.last_said("play again") {
                break;
            }
        }
    }

    fn last_said(&self, phrase: &str) -> bool {
        self.said.lines().next_back().unwrap().contains(phrase)
    }

    /// Lines that never leave the game: at the offer they say yes, and in a round they try cells.
    fn enter_any(&mut self, count: usize, rng: &mut Rng) {
        for _ in 0..count {
            if self.last_said("play again") {
                self.enter("y\n");
            } else {
                self.enter(&format!("{},{}\n", rng.u8(1..5), rng.u8(1..5)));
            }
        }
    }
}

/// Every move, result and score, and the last resume command.
fn story(out: &str) -> Vec<&str> {
    let telling = [" plays ", "has won", "Draw match", "Score", "tictactoe"];
    out.lines().filter(|line| telling.iter().any(|phrase| line.contains(phrase))).collect()
}

#[test]
fn a_resumed_game_goes_on_as_if_it_had_never_stopped() {
    let (mut rng, mut resumed_games) = (Rng::with_seed(1), 0);
    for _ in 0..30 {
        let arguments = any_arguments(&mut rng);
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let mut unbroken = Sitting::start(&arguments);
        unbroken.enter_any(rng.usize(..24), &mut rng);
        let stopped = run(&arguments, format!("{}q\n", unbroken.typed)).out;
        let Some(command) = stopped.lines().find(|line| line.starts_with("tictactoe")) else {
            continue;
        };
        let said_so_far = unbroken.said.len();
        if unbroken.last_said("play again") {
            unbroken.enter("y\n");
        }
        unbroken.typed.clear();
        unbroken.enter_any(12, &mut rng);
        unbroken.enter("q\n");
        let resumed = through_sh(command, &unbroken.typed);
        assert_eq!(story(&resumed), story(&unbroken.said[said_so_far..]), "{command}");
        resumed_games += 1;
    }
    assert!(resumed_games >= 25, "{resumed_games}");
}

#[test]
fn a_failed_read_prints_the_resume_command_and_then_the_error() {
    let command = "tictactoe --score 2-1-0 --moves \"1,1\"";
    for unreadable in ["0>/dev/null", "</"] {
        let run = run_in_sh(&format!("{command} {unreadable} 2>&1"), "");
        assert_eq!(run.status, Some(1));
        assert_in_order(&run.out, &[&format!("\n{command}\n"), "\nerror: "]);
    }
}

/// Each was printed by a build of its format, and must open for good.
#[test]
fn a_command_of_each_format_still_resumes() {
    let format_1 = "tictactoe -o hard --seed 7 --size 5 --column-first --plain --ascii \
                    --moves \"4,1 4,3 2,2 3,2\"";
    let board = "\n1  . . . X .\n2  . X O . .\n3  . . . O .\n4  . . . . .\n";
    let seen = ["4 in a row", "on hard", board, "Player 1 (X), enter column,row", format_1];
    assert_in_order(&through_sh(format_1, "q\n"), &seen);

    let format_2 =
        "tictactoe --names \"Ann,O'Neil jr.\" --alternate --score 1-0-0 --spoken --moves \"2,2\"";
    let seen = ["Ann, your move as O", "Row 2: X in column 2", "Ann has 1 win, O'Neil jr. has 0"];
    assert_in_order(&through_sh(format_2, "board\n"), &seen);

    let format_3 = "tictactoe -o easy --names \"O’Neil·a,山田\u{3000}・花\" --seed 3 --size 4 --win 3 \
                    --moves \"3,3 1,3\"";
    let board = "\n1  . . O .\n2  . . . .\n3  . . X .\n";
    let seen =
        ["3 in a row", "山田\u{3000}・花 (O) is the computer, on easy", board, "O’Neil·a (X)"];
    assert_in_order(&through_sh(format_3, ""), &seen);
}

/// Earlier releases took these, each at a limit, and measured them with other tables.
#[test]
fn the_longest_names_of_earlier_releases_still_open() {
    let names = [
        "abcdefghijklmnop".into(),
        "漢字".repeat(4),
        "ｶﾞ".repeat(8),
        "\u{ff9e}".into(),
        "لا".repeat(16),
        "e\u{301}".repeat(16),
        "a\u{1ade}".repeat(16),
        "ל\u{5c8}".repeat(16),
        format!("a{}", "\u{10ef0}".repeat(15)),
    ];
    for name in names {
        let command = format!("tictactoe --names \"{name},{name}\" --moves \"1,1\"");
        assert_in_order(&through_sh(&command, "q\n"), &[&format!("{name} (O)"), &command]);
    }
}

#[test]
fn a_hosts_command_of_format_2_still_hosts() {
    let command =
        "tictactoe host --listen 127.0.0.1:0 --names \"Ann,\" --score 2-1-3 --moves \"1,3\"";
    let mut host = Pty::spawn(&["sh", "-c", command], (100, 24));
    host.sees("tictactoe join 127.0.0.1:").send("q").sees(command);
}
