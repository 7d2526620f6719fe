//! Line mode as a job of a real shell.

use super::{Host, transcript};
use crate::assert_in_order;
use crate::pty::Pty;

const HOST: &str = "tictactoe host --listen 127.0.0.1:0 --plain";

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

/// Leaves a line in the terminal for whoever reads first. A job that tries to is stopped.
fn type_ahead_of_a_slow_command(shell: &mut Pty) {
    types(shell, "sh -c 'echo $((6 * 7))slow; exec sleep 40'\r", "42slow");
    types(shell, "for the shell\r", "for the shell");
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

#[test]
fn a_host_with_no_person_plays_in_the_background_and_takes_q_in_the_foreground() {
    for mut shell in shells() {
        shell.send(&format!("{HOST} -x hard &\r"));
        let mut host = Host::of(shell);
        type_ahead_of_a_slow_command(&mut host.pty);
        let mut wire = host.wire("Bo");
        wire.gets("game 3 3 O").gets("game 3 3 O ");
        types(host.pty.sees("Waiting for Bo"), "\x03", "ready:");
        types(&mut host.pty, "fg\r", HOST);
        assert_in_order(&host.pty.send("q\r").sees("Thank you").text(), &["X plays", "To resume"]);
        wire.gets("bye");
    }
}
