//! Keeps a guest's code out of the list of processes, where any user of the machine can read it.
//!
//! `join` starts again with its arguments in the environment, which only its owner can read. This
//! is no part of the library, which must not restart a program that is not its own.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::Arc;
use std::{env, io};

use signal_hook::consts::SIGPIPE;

const JOIN: &str = "join";
/// Each in hexadecimal, with a space between. All move, so none has to be told from the code.
const ARGUMENTS: &str = "TICTACTOE_ARGUMENTS";

/// The command line as it was typed.
pub fn private_args() -> Vec<OsString> {
    let args: Vec<_> = env::args_os().collect();
    match &args[..] {
        [name, only] if only == JOIN => match moved_args() {
            Some(moved) => [vec![name.clone()], moved].concat(),
            None => args,
        },
        [name, rest @ ..] if rest.iter().any(|arg| arg == JOIN) => {
            let _ = restart(name, rest);
            // The game goes on. But the attempt has made a closed pipe fatal, which it must not be.
            let _ = signal_hook::flag::register(SIGPIPE, Arc::default());
            args
        }
        _ => args,
    }
}

/// Returns only if it fails.
fn restart(name: &OsString, args: &[OsString]) -> io::Result<()> {
    let program = env::current_exe()?;
    // That is the dynamic loader, where the game was started as its argument.
    if program.file_name().is_some_and(|file| file.as_bytes().starts_with(b"ld-")) {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let moved: Vec<_> = args.iter().map(|arg| hex::encode(arg.as_bytes())).collect();
    Err(Command::new(program).arg0(name).arg(JOIN).env(ARGUMENTS, moved.join(" ")).exec())
}

fn moved_args() -> Option<Vec<OsString>> {
    let moved = env::var(ARGUMENTS).ok()?;
    moved.split(' ').map(|arg| hex::decode(arg).ok().map(OsString::from_vec)).collect()
}
