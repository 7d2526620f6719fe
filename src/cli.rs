//! The choice of front end, and how the program exits.

mod args;
mod flags;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, anyhow, bail};

use crate::exit::Exit;
use crate::game::{Game, Seat};
use crate::net::{self, Address, Code, Invitation, Route};
use crate::script::DisplayFlags;
use crate::session::Session;
use crate::text::{Voice, Words, network, usage};
use crate::{engine, output, plain, script, tui};
use args::{Args, Task};

const WRONG_ARGUMENTS: u8 = 2;

/// Runs the program with `args`, the first of which is its name, and returns its exit status.
///
/// That is 2 for wrong arguments, 1 for any other failure, and 0 otherwise. A failure is also
/// reported on standard error.
///
/// This is a whole `main`: the full screen takes over the process's signals and panic hook.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    match try_run(args.into_iter().map(Into::into).collect()) {
        Ok(exit) => exit.carry_out().into(),
        Err(error) => report(&error),
    }
}

fn try_run(args: Vec<OsString>) -> anyhow::Result<Exit> {
    let Args { game: given, plain, spoken, ascii, task } = match args::parse(args) {
        Err(help_or_version) if !help_or_version.use_stderr() => {
            write!(output::stdout(), "{help_or_version}")?;
            return Ok(Exit::Quit);
        }
        parsed => parsed?,
    };
    let display = DisplayFlags { plain, spoken, ascii };
    match task {
        None => play(Session::local(flags::game(&given, None)?), None, display),
        Some(Task::Analyze) => {
            analyze(&flags::game(&given, None)?).context(usage::CANNOT_ANALYZE)?;
            Ok(Exit::Quit)
        }
        Some(Task::Host { listen }) => {
            host(flags::game(&given, Some(flags::guest_seat(&given)?))?, listen, display)
        }
        Some(Task::Join { address, code }) => {
            join(flags::game(&given, Some(Seat::One))?, address, code, display)
        }
    }
}

fn host(game: Game, listen: Option<Address>, display: DisplayFlags) -> anyhow::Result<Exit> {
    let listener = net::bind(listen.as_ref())
        .map_err(|error| anyhow!(usage::cannot_listen(listen.as_ref(), &error)))?;
    let code = Code::random().context(usage::CANNOT_MAKE_A_CODE)?;
    let invitation = Invitation::new(code.clone(), listener.local_addr()?, listen);
    play(Session::host(game, invitation), Some(Route::Listen(listener, code)), display)
}

fn join(game: Game, address: Address, code: String, display: DisplayFlags) -> anyhow::Result<Exit> {
    let players = &game.setup().players;
    let name = players.two.name.clone().or(players.one.name.clone());
    let route = Route::Dial { address: address.clone(), code: code.clone(), name };
    play(Session::guest(game, address, code), Some(route), display)
}

fn play(mut session: Session, route: Option<Route>, display: DisplayFlags) -> anyhow::Result<Exit> {
    let exit = if display.plain || display.spoken || !tui::is_available() {
        plain::run(&mut session, route, display).context(usage::LINE_MODE_FAILED)?
    } else {
        tui::run(&mut session, route, display)?
    };
    match network::failure(&session) {
        Some(failure) => bail!(failure),
        None => Ok(exit),
    }
}

fn analyze(game: &Game) -> io::Result<()> {
    if let Some(outcome) = game.position().outcome() {
        complain(&Words::new(game, Voice::Lines).nothing_to_analyze(outcome));
    }
    for (cell, worth) in engine::analyze(game.position()) {
        writeln!(output::stdout(), "{}", script::analysis_line(game.setup().order, cell, worth))?;
    }
    Ok(())
}

fn report(error: &anyhow::Error) -> ExitCode {
    if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == ErrorKind::BrokenPipe) {
        ExitCode::SUCCESS
    } else if let Some(usage) = error.downcast_ref::<clap::Error>() {
        complain(&usage.to_string());
        ExitCode::from(WRONG_ARGUMENTS)
    } else {
        complain(&format!("error: {error:#}"));
        ExitCode::FAILURE
    }
}

/// Writes to standard error. A message may quote an argument, so control characters are escaped.
fn complain(message: &str) {
    let mut escaped = String::new();
    for character in message.trim_end().chars() {
        if character.is_control() && character != '\n' {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    let _ = writeln!(output::stderr(), "{escaped}");
}
