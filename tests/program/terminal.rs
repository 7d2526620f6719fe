//! Whatever happens, the terminal is given back and the process ends.

use std::time::Duration;
use std::{env, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::pty::{GAME, Pty};

fn mid_round() -> Pty {
    let mut pty = Pty::game(&[]);
    pty.sees("Welcome").send("1,3\r").sees("X plays 1,3");
    assert!(!pty.is_restored());
    pty
}

#[test]
fn a_signal_restores_the_terminal_and_still_ends_the_process() {
    for (signal, name) in
        [(Signal::INT, "Interrupt"), (Signal::TERM, "Terminated"), (Signal::HUP, "Hangup")]
    {
        let mut pty = mid_round();
        pty.process.signal(signal);
        assert!(pty.finish().signal().unwrap().starts_with(name));
        assert!(pty.sees("tictactoe --moves \"1,3\"").is_restored());
    }
}

#[test]
fn ctrl_c_is_an_interrupt() {
    let mut pty = mid_round();
    assert!(pty.send("\x03").finish().signal().unwrap().starts_with("Interrupt"));
    assert!(pty.is_restored());
}

/// Runs itself again on a pseudo-terminal, where a thread panics once the game has begun.
#[test]
fn a_panic_restores_the_terminal_and_is_reported() {
    if env::var_os("PANIC_ON_SIGNAL").is_some() {
        let mut signals = signal_hook::iterator::Signals::new([Signal::USR1.as_raw()]).unwrap();
        thread::spawn(move || panic!("on purpose, at {:?}", signals.forever().next()));
        tictactoe::run(["tictactoe"]);
        return;
    }
    let this = env::current_exe().unwrap();
    let argv =
        ["env", "PANIC_ON_SIGNAL=1", this.to_str().unwrap(), "a_panic_restores", "--nocapture"];
    let mut pty = Pty::spawn(&argv, (80, 24));
    pty.sees("give up").process.signal(Signal::USR1);
    assert_eq!(pty.finish().exit_code(), 1);
    assert!(pty.sees("on purpose").is_restored());
}

/// With ever more file descriptors, the start fails at ever later steps.
#[test]
fn a_failed_start_restores_the_terminal_and_says_why() {
    let mut failures = Vec::new();
    for limit in 4..14 {
        let mut pty = Pty::script(&format!("ulimit -n {limit}; exec \"$0\""));
        let status = pty.send("q").finish();
        assert!(pty.is_restored());
        if !status.success() {
            assert_eq!(status.exit_code(), 1);
            failures.push(pty.sees("error: ").text());
        }
    }
    assert!(failures.iter().any(|text| text.contains("the full screen failed")), "{failures:?}");
}

#[test]
fn sigtstp_gives_the_terminal_back_until_sigcont() {
    let mut pty = mid_round();
    pty.process.signal(Signal::TSTP);
    pty.process.until_stopped();
    assert!(
        pty.until(|pty| !pty.screen().alternate_screen() && pty.is_restored())
            .text()
            .trim()
            .is_empty()
    );
    pty.process.signal(Signal::CONT);
    pty.sees("X plays 1,3").sees("give up").send("2,2\r").sees("O plays 2,2");
}

#[test]
fn ctrl_z_stops_the_whole_job_and_fg_brings_the_round_back() {
    let mut pty = Pty::spawn(&["sh", "-i"], (80, 24));
    pty.send(&format!("sh -c '\"{GAME}\"; exit'\r"))
        .sees("Welcome")
        .send("1,3\r")
        .sees("X plays 1,3");
    pty.send("\x1a").sees("Stopped").send("echo $((6 * 7))sane\r").sees("42sane");
    pty.send("fg\r").sees("X plays 1,3").sees("give up").send("2,2\r").sees("O plays 2,2");
    pty.send("q").sees("Thank you for playing");
}

#[test]
fn a_stopped_game_can_be_killed_from_the_shell() {
    let script = "set -m; \"$0\"; kill %1; kill -CONT %1; while kill -0 %1; do sleep 0.01; done";
    let mut pty = Pty::script(script);
    assert!(pty.sees("Welcome").send("\x1a").finish().success() && pty.is_restored());
}

/// The shell ignores SIGHUP and stays, so the game gets no signal at all.
#[test]
fn a_closed_window_ends_the_game_idle_or_mid_draw() {
    let script = "trap '' HUP; \"$0\" --moves '1,1 2,2 3,3'; exit $?";
    // The larger frame is more than a terminal buffers, so its draw is still under way.
    for (size, seen) in [((80, 24), "give up"), ((900, 400), "Tic Tac Toe")] {
        let mut pty = Pty::spawn(&["sh", "-c", script, GAME], size);
        pty.sees(seen);
        let status = pty.hang_up().wait();
        assert!(
            status.signal().is_none() && [1, 128 + 1].contains(&status.exit_code()),
            "{status}"
        );
    }
    let status = mid_round().hang_up().wait();
    assert!(status.signal().map_or(status.exit_code() == 1, |name| name.starts_with("Hangup")));
}

#[test]
#[cfg(target_os = "linux")]
fn idling_wakes_nothing_and_mouse_motion_draws_nothing() {
    let mut pty = mid_round();
    let activity = |pty: &Pty| (pty.process.sleeps(), pty.process.figure("io", "wchar"));
    let before = activity(&pty);
    // It is watched for as long as two computers, which do have a timer, take over a move.
    Pty::game(&["-x", "easy", "-o", "easy"]).sees("X plays");
    assert_eq!(activity(&pty), before);

    pty.send_and_await_its_reading(&"\x1b[<35;20;10M".repeat(50));
    assert_eq!(activity(&pty).1, before.1);
}

#[test]
fn line_mode_help_and_errors_leave_the_terminal_alone() {
    for (script, expected) in [
        ("echo 1,3 | \"$0\"", "X plays 1,3"),
        ("\"$0\" | cat", "Thank you"),
        ("TERM=dumb \"$0\"", "Thank you"),
        ("\"$0\" --plain", "Thank you"),
        ("\"$0\" --help", "--plain"),
        ("\"$0\" --version", "tictactoe"),
        ("\"$0\" --moves 4,4", "out of range"),
    ] {
        let mut pty = Pty::script(script);
        pty.send("q\r").finish();
        let output = String::from_utf8_lossy(&pty.output);
        assert!(output.contains(expected) && !output.contains('\x1b'), "{script}: {output}");
        assert!(pty.is_restored());
    }
}

#[test]
fn ctrl_c_works_in_a_sequence_that_never_ends() {
    for unfinished in ["\x1b[1", "\x1b[200~", "\x1b["] {
        let mut pty = mid_round();
        pty.send("2,2\r").sees("O plays 2,2").send(unfinished).send("\x03");
        assert!(pty.finish().signal().unwrap().starts_with("Interrupt"));
        assert!(pty.sees("--moves \"1,3 2,2\"").is_restored());
    }
}

#[test]
fn only_clicks_are_asked_for_and_the_keypad_is_reset() {
    let mut pty = Pty::script("printf '\\033='; exec \"$0\"");
    let screen = pty.sees("give up").screen();
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
    assert!(!screen.application_keypad());
}

#[test]
fn a_late_mouse_report_does_not_reach_the_shell() {
    let mut pty = Pty::script("\"$0\"; echo ready; read line; echo \"got [$line]\"");
    pty.sees("give up").send("\x1b[<0;1;1Mq").until(|pty| !pty.screen().alternate_screen());
    pty.send("\x1b[<0;1;1m").sees("ready").send("\r").sees("got []");
}

#[test]
fn a_game_in_the_background_leaves_the_terminal_alone_and_can_be_killed() {
    let until_stopped = "until jobs > \"$jobs\"; grep -q Stopped \"$jobs\"; do sleep 0.01; done";
    let start = format!("set -m; jobs=$(mktemp); \"$0\" & {until_stopped}; rm \"$jobs\"");
    let mut killed = Pty::script(&format!(
        "{start}; kill $!; kill -CONT $!; while kill -0 $!; do sleep 0.01; done; echo gone"
    ));
    assert!(killed.sees("gone").is_restored() && !killed.output.contains(&0x1b));
    Pty::script(&format!("{start}; fg")).sees("give up").send("1,3\r").sees("X plays 1,3");
}

#[test]
#[cfg(target_os = "linux")]
fn timeout_in_a_script_ends_the_game() {
    assert!(Pty::script("timeout 0.5 \"$0\"; echo status $?").sees("status 124").is_restored());
}

#[test]
fn sigterm_ends_the_game_while_its_output_is_blocked() {
    // The frame is more than a terminal buffers, and nothing reads the rest of it.
    let mut pty = Pty::spawn(&[GAME, "--moves", "1,1 2,2 3,3"], (900, 400));
    pty.sees("Tic Tac Toe").process.signal(Signal::TERM);
    assert!(pty.process.wait().signal().unwrap().starts_with("Terminated"));
    assert!(pty.has_its_line_discipline());
}

#[test]
fn after_sigstop_and_a_reset_by_the_shell_the_game_takes_the_terminal_again() {
    let script = "set -m; sh -c 'echo \"pid $$.\"; read go; exec \"$0\"' \"$0\"; \
                  stty sane; printf '\\033[?1049l\\033[2J'; echo reset; read go; fg";
    let mut pty = Pty::script(script);
    let text = pty.sees(".").text();
    let pid = text.trim().trim_start_matches("pid ").trim_end_matches('.').parse().unwrap();
    pty.send("\r").sees("give up");
    kill_process(Pid::from_raw(pid).unwrap(), Signal::STOP).unwrap();
    pty.sees("reset").send("\r").sees("give up").send("2").sees("row 2");
    assert!(pty.send("\x15q").finish().success());
}

#[test]
fn ctrl_z_with_no_shell_above_plays_on() {
    mid_round().send("\x1a2,2\r").sees("O plays 2,2");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "it needs user namespaces, which some machines forbid"]
fn process_1_exits_with_130_on_ctrl_c() {
    let unshare = "unshare --user --map-root-user --pid --fork";
    let mut pty = Pty::script(&format!("trap : INT; {unshare} \"$0\"; echo status $?"));
    assert!(pty.sees("give up").send("\x03").sees("status 130").is_restored());
}

/// Runs itself again on a pseudo-terminal, which it makes non-blocking before the game begins.
#[test]
fn a_non_blocking_terminal_is_waited_for() {
    if let Ok(flag) = env::var("NON_BLOCKING_WITH") {
        rustix::io::ioctl_fionbio(rustix::stdio::stdin(), true).unwrap();
        assert_eq!(tictactoe::run(["tictactoe", &flag]), std::process::ExitCode::SUCCESS);
        return;
    }
    let this = env::current_exe().unwrap();
    let much_help = "?\r".repeat(200);
    for (flag, size, keys) in [("--ascii", (400, 200), ""), ("--plain", (80, 24), &much_help)] {
        let setting = format!("NON_BLOCKING_WITH={flag}");
        let argv = ["env", &setting, this.to_str().unwrap(), "a_non_blocking", "--nocapture"];
        let mut pty = Pty::spawn(&argv, size);
        pty.sees("give up").send(keys).send("1,3\r").sees("X plays 1,3");
        assert!(pty.send("q\r").finish().success(), "{}", pty.text());
    }
}

#[test]
fn with_no_alternate_screen_the_farewell_is_on_clean_lines() {
    let mut pty = mid_round();
    pty.send("q").finish();
    let output = String::from_utf8_lossy(&pty.output);
    let mut terminal = vt100::Parser::default();
    terminal.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    let text = terminal.screen().contents();
    assert!(text.starts_with(". . X\n. . .\n. . .\nThe round is unfinished\n"), "{text}");
    assert!(text.trim_end().ends_with("Thank you for playing"), "{text}");
}

#[test]
fn ctrl_c_and_ctrl_d_in_line_mode_print_the_resume_command() {
    for (key, signal) in [("\x03", Some("Interrupt")), ("\x04", None)] {
        let mut pty = Pty::game(&["--plain"]);
        let status = pty.send("1,3\r").sees("Player 2").send(key).finish();
        assert_eq!((status.signal(), status.success()), (signal, signal.is_none()));
        pty.sees("\ntictactoe --plain --moves \"1,3\"\n");
    }
}

/// Ctrl-C reaches a whole pipeline, and may end the game's reader first.
#[test]
fn ctrl_c_just_after_a_failed_write_or_read_in_line_mode_is_still_an_interrupt() {
    let reader = "{ sed '/give up/q'; exec <&-; echo ready; }";
    // A terminal that is open only for writing cannot be read.
    for (input, rest, usual_status) in [("", reader, 0), ("0> /dev/tty", "{ echo ready; cat; }", 1)]
    {
        let game = format!("trap : INT; \"$0\" --plain {input}; echo status $? >&2");
        let script = format!("trap : INT; {{ {game}; }} | {rest}");
        for (key, status) in [("", usual_status), ("\x03", 130)] {
            let mut pty = Pty::script(&script);
            pty.until(|pty| ["give up", "ready"].iter().all(|it| pty.text().contains(it)));
            pty.send("1,3\r");
            // A game that did not wait would have exited by then.
            thread::sleep(Duration::from_millis(30));
            pty.send(key).sees(&format!("status {status}\n"));
        }
    }
}

#[test]
fn a_kill_or_a_hang_up_in_line_mode_prints_the_resume_command_too() {
    for mode in ["--plain", "--spoken"] {
        for (signal, name) in [(Signal::TERM, "Terminated"), (Signal::HUP, "Hangup")] {
            let mut pty = Pty::game(&[mode]);
            pty.send("1,3\r").sees("Player 2").process.signal(signal);
            assert_eq!(pty.finish().signal(), Some(name));
            pty.sees(&format!("\ntictactoe {mode} --moves \"1,3\"\n"));
        }
    }
}

#[test]
fn a_stopped_game_in_line_mode_can_be_killed_from_the_shell() {
    let kill = "kill %1; kill -CONT %1; while kill -0 %1; do sleep 0.01; done; echo gone";
    let mut pty = Pty::script(&format!("set -m; \"$0\" --plain --moves 1,3; {kill}"));
    pty.sees("give up").send("\x1a").sees("To resume").sees("gone");
}

#[test]
fn keys_typed_just_after_ctrl_z_are_not_played_after_fg() {
    let mut pty = Pty::script(
        "set -m; \"$0\"; echo stopped; until read go && [ \"$go\" = go ]; do :; done; fg",
    );
    pty.sees("Welcome").send("\x1a1,1\rq").sees("stopped").send("\rgo\r");
    pty.sees("Welcome").send("2,2\r").sees("X plays 2,2");
}

#[test]
fn line_mode_asks_again_after_a_move_typed_ahead_of_the_computers_win() {
    let mut pty = Pty::game(&["--plain", "-o", "hard", "--moves", "1,1 2,2 1,2 1,3"]);
    pty.send("3,3\r2,1\ry\r").sees("New round");
    assert_eq!(pty.text().matches("play again").count(), 2);
    let mut won = Pty::game(&["--plain", "--moves", "1,3 1,1 2,2 2,3"]);
    assert!(won.send("3,1\r2,1\r").finish().success());
}
