//! What other users of the guest's machine can see. It needs Linux's `/proc`.

use std::env;

use super::Host;
use crate::pipes::{finish, piped};
use crate::pty::{GAME, Pty};

#[test]
fn the_code_is_not_in_the_list_of_processes_wherever_it_was_typed() {
    for typed in [
        "join ADDRESS CODE --names Zoë",
        "--names Zoë --plain join ADDRESS --ascii CODE",
        "join --names  --names=Zoë --spoken -- ADDRESS CODE",
    ] {
        let mut host = Host::start(&[]);
        let typed = typed.replace("ADDRESS", &host.address.to_string()).replace("CODE", &host.code);
        let mut guest = Pty::game(&typed.split(' ').collect::<Vec<_>>());
        host.pty.sees("Zoë has joined");
        assert_eq!(guest.sees("Zoë").process.command_line(), [GAME, "join"]);
        assert!(guest.send("q\r").finish().success() && guest.is_restored());
        host.pty.sees("Zoë has left");
    }
}

/// Twice as long, the name is more than Linux lets one variable hold.
#[test]
fn a_guest_that_cannot_start_again_plays_on() {
    let name = format!("Bo{}", " ".repeat(70_000));
    let mut host = Host::start(&[]);
    let mut guest = host.guest(&["--names", &name]);
    host.pty.sees("Bo has joined").send("2,2\r");
    assert!(guest.sees("X plays 2,2").process.command_line().contains(&host.code));

    let host = Host::start(&[]);
    let mut guest = piped(&["join", &host.address.to_string(), &host.code, "--names", &name]);
    guest.stdout = None;
    assert_eq!(finish(guest).status, Some(0), "a closed pipe is a quiet exit");
}

#[test]
#[cfg(target_env = "gnu")]
fn a_guest_that_the_dynamic_loader_started_plays_on() {
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    let loader = maps.split_whitespace().find(|word| word.contains("/ld-")).unwrap();
    let host = Host::start(&[]);
    Pty::spawn(&[loader, GAME, "join", &host.address.to_string(), &host.code], (80, 24))
        .sees("Their turn");
}

/// Runs itself again, as a program that joins through the library.
#[test]
fn a_program_that_calls_the_library_is_not_started_again() {
    if let Ok(command) = env::var("RUN_WITH") {
        tictactoe::run(command.split(' '));
        return println!("run has returned");
    }
    let (mut host, this) = (Host::start(&[]), env::current_exe().unwrap());
    let setting = format!("RUN_WITH=tictactoe join {} {} --plain", host.address, host.code);
    let argv = ["env", &setting, this.to_str().unwrap(), "calls_the_library", "--nocapture"];
    let mut guest = Pty::spawn(&argv, (80, 24));
    host.pty.sees("has joined");
    assert_eq!(guest.process.command_line(), argv[2..]);
    guest.send("q\r").sees("run has returned");
}
