//! Line mode as a job of a real shell.

use std::os::unix::fs::PermissionsExt;
use std::{fs, process, thread};

use rustix::process::{Pid, Signal, kill_process_group};

use super::{Host, transcript};
use crate::patience::poll;
use crate::pty::Pty;
use crate::wire::Wire;
use crate::{assert_in_order, man_page};

const HOST: &str = "tictactoe host --listen 127.0.0.1:0 --plain";
/// The computer has made its move, so the guest's is next.
const COMPUTER: &str = "-x hard --moves 1,1";

/// Unlike sh, bash edits lines in raw mode, and its `fg` sends no signal to a job that is running.
fn shells() -> impl Iterator<Item = Pty> {
    let all = [&["sh", "-i"][..], &["bash", "--norc", "-i"]].into_iter();
    all.filter(|argv| which::which(argv[0]).is_ok()).map(|argv| {
        let mut shell = Pty::spawn(argv, (120, 100));
        shell.send("PS1=ready:; unset HISTFILE; echo $((6 * 7))\r").sees("42\n");
        shell
    })
}

/// Types `keys`, and waits for what the terminal shows next to have `text`.
#[track_caller]
fn types(shell: &mut Pty, keys: &str, text: &str) {
    shell.output.clear();
    shell.send(keys).until(|shell| transcript(shell).contains(text));
}

/// Leaves a `q` in the terminal for whoever reads first. A job that tries to is stopped, or quits.
fn type_ahead_of_a_slow_command(shell: &mut Pty) {
    types(shell, "sh -c 'echo $((6 * 7))slow; exec sleep 40'\r", "42slow");
    types(shell, "q\r", "q\n");
}

#[test]
fn a_job_that_starts_in_the_background_takes_a_guest_and_reads_after_fg() {
    for mut shell in shells() {
        shell.send(&format!("{HOST} &\r"));
        let mut host = Host::of(shell);
        type_ahead_of_a_slow_command(&mut host.pty);
        let mut wire = host.wire("Bo");
        types(host.pty.sees("give up"), "\x03", "ready:");
        types(&mut host.pty, "fg\r", HOST);
        host.pty.send("2,2\r").sees("X plays 2,2").send("q\r").sees("Thank you");
        wire.gets("game 3 3 O").gets("game 3 3 O 2,2").gets("bye");
    }
}

#[test]
fn a_job_that_is_sent_to_the_background_keeps_its_link_and_ends_at_one_kill() {
    for mut shell in shells() {
        shell.send(&format!("{HOST} --moves 1,3\r"));
        let mut host = Host::of(shell);
        let mut wire = host.wire("Bo");
        types(host.pty.sees("Waiting for Bo"), "\x1a", "ready:");
        types(&mut host.pty, "bg\r", "ready:");
        type_ahead_of_a_slow_command(&mut host.pty);
        wire.gets("game 3 3 O 1,3").send("move 1,1").gets("game 3 3 O 1,3 1,1");
        types(host.pty.sees("give up"), "\x03", "ready:");
        types(&mut host.pty, "kill %1\r", " --plain --moves \"1,3 1,1\"\n");
        assert_eq!(wire.line(), None, "a kill is a broken link");
    }
}

#[track_caller]
fn assert_the_computer_replies(wire: &mut Wire) {
    wire.send("move 2,2").gets("game 3 3 O 1,1 2,2").gets("game 3 3 O 1,1 2,2 ");
}

#[test]
fn a_host_with_no_person_takes_no_q_in_the_foreground_and_ends_at_ctrl_c() {
    for mut shell in shells() {
        shell.send(&format!("{HOST} {COMPUTER}\r"));
        let mut host = Host::of(shell);
        types(&mut host.pty, "q\r", "q\n");
        let mut wire = host.wire("Bo");
        assert_the_computer_replies(wire.gets("game 3 3 O 1,1"));
        types(&mut host.pty, "\x03", "To resume");
        wire.gets("bye");
    }
}

/// No closed terminal ends this group of processes, so a test that fails must.
struct Job {
    leader: Pid,
    log: String,
}

impl Job {
    /// A line of `text` ends as `123 job` does. `nohup` may have begun that line.
    fn announced_in(text: &str, log: String) -> Self {
        let number = |line: &str| line.strip_suffix(" job")?.rsplit(' ').next()?.parse().ok();
        let leader = text.lines().find_map(number);
        Self { leader: leader.and_then(Pid::from_raw).unwrap(), log }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if thread::panicking() {
            let _ = kill_process_group(self.leader, Signal::KILL);
        }
        let _ = fs::remove_file(&self.log);
    }
}

/// Has the shell start a computer's host by `launcher`, and follows its log on another terminal.
fn logged_host(shell: &mut Pty, launcher: &str, nth: usize) -> (Job, Host) {
    let log = format!("{}/host-{}-{nth}.log", env!("CARGO_TARGET_TMPDIR"), process::id());
    fs::write(&log, "").unwrap();
    let script = format!("echo $$ job; {HOST} {COMPUTER}; echo $? is its status");
    shell.send(&format!("{launcher} sh -c '{script}' >'{log}' 2>&1 &\r"));
    let mut tail = Pty::spawn(&["tail", "-f", &log], (120, 100));
    (Job::announced_in(&tail.sees(" job").text(), log), Host::of(tail))
}

fn exit(mut shell: Pty) {
    shell.send("exit\r").process.wait();
}

fn close(shell: Pty) {
    shell.hang_up().wait();
}

/// sh has no `disown`, but passes no hang-up on to its jobs either.
fn disown_and_close(mut shell: Pty) {
    types(&mut shell, "disown; echo $((6 * 7))done\r", "42done");
    close(shell);
}

#[test]
fn a_host_with_no_person_takes_no_keys_and_outlasts_its_terminal() {
    let ways: [(_, fn(Pty)); 4] =
        [("env", exit), ("env", disown_and_close), ("nohup", close), ("setsid", close)];
    let mut games = Vec::new();
    for (launcher, leave) in ways.into_iter().filter(|way| which::which(way.0).is_ok()) {
        for mut shell in shells() {
            let (job, host) = logged_host(&mut shell, launcher, games.len());
            type_ahead_of_a_slow_command(&mut shell);
            let mut wire = host.wire("Bo");
            wire.gets("game 3 3 O 1,1");
            types(&mut shell, "\x03", "ready:");
            leave(shell);
            games.push((job, host, wire));
        }
    }
    for (_job, mut host, mut wire) in games {
        // By then, one that reads has found its input gone.
        assert_eq!(wire.message().as_deref(), Some("ping"));
        assert_the_computer_replies(&mut wire);
        wire.send("bye");
        assert_in_order(&host.pty.sees("its status").text(), &["Bo has left", "\n0 is its"]);
    }
}

#[test]
fn the_man_pages_host_outlasts_its_terminal_and_keeps_its_code_private() {
    let page = man_page();
    let example = page.lines().find(|line| line.starts_with(".B nohup tictactoe")).unwrap();
    let example = example.replace(".B ", "").replace("host", "host --listen 127.0.0.1:0");
    let folder = format!("{}/nohup-{}", env!("CARGO_TARGET_TMPDIR"), process::id());
    let log = format!("{folder}/nohup.out");
    fs::create_dir_all(&folder).unwrap();
    for leave in [exit, close] {
        for mut shell in shells() {
            let start = format!("cd '{folder}'; {example} echo is $! job; echo $((6 * 7))done\r");
            types(&mut shell, &start, "42done");
            let _job = Job::announced_in(&transcript(&shell), log.clone());
            let mode = poll(|| fs::metadata(&log).ok()).permissions().mode();
            assert_eq!(mode & 0o077, 0, "other users can read the code");
            let mut host = Host::of(Pty::spawn(&["tail", "-f", &log], (120, 100)));
            leave(shell);
            host.wire("Bo").gets("game 3 3 O").gets("game 3 3 O ").send("bye");
            host.pty.sees("Bo has left").sees("Thank you");
        }
    }
    fs::remove_dir(folder).unwrap();
}

#[test]
fn a_persons_host_that_cannot_read_keeps_the_guests_move() {
    let as_gnu_nohup_does = format!("exec {HOST} --moves 1,1 0>/dev/null");
    let mut host = Host::of(Pty::script(&as_gnu_nohup_does));
    host.wire("Bo").gets("game").send("move 2,2").gets("game").gets("bye");
    assert_eq!(host.pty.finish().exit_code(), 1);
    let resumed = ["\ntictactoe host ", " --moves \"1,1 2,2\"\n", "\nerror: "];
    assert_in_order(&transcript(&host.pty), &resumed);
}

#[test]
fn with_no_terminal_for_input_a_kill_prints_the_resume_command_and_a_hang_up_stays_ignored() {
    let as_nohup_does = format!("trap '' HUP; exec {HOST} {COMPUTER} </dev/null");
    let mut host = Host::of(Pty::script(&as_nohup_does));
    host.pty.process.signal(Signal::HUP);
    let mut wire = host.wire("Bo");
    assert_the_computer_replies(wire.gets("game 3 3 O 1,1"));
    host.pty.process.signal(Signal::TERM);
    assert!(host.pty.finish().signal().unwrap().starts_with("Terminated"));
    assert_in_order(&transcript(&host.pty), &["\ntictactoe host ", " --moves \"1,1 2,2 "]);
    assert_eq!(wire.line(), None, "a kill is a broken link");
}
