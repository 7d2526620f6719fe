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
use crate::launch::Launch;
use crate::net::protocol::{Attempt, Hello};
use crate::net::{self, Address, Code, Invitation, Route};
use crate::script::DisplayFlags;
use crate::session::Session;
use crate::text::{self, Voice, Words, network, usage};
use crate::{engine, output, plain, script, tui};
use args::{Args, Task};

const WRONG_ARGUMENTS: u8 = 2;

/// Runs the program with `args`, the first of which is its name, and returns its exit status.
///
/// That is 2 for wrong arguments, 1 for any other failure, and 0 otherwise. A failure is also
/// reported on standard error.
///
/// This is a whole `main`. The full screen takes over the process's signals and panic hook. Line
/// mode takes over signals too, where it reads a terminal or plays between two machines.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    match try_run(args.into_iter().map(Into::into).collect()) {
        Ok(exit) => exit.carry_out().into(),
        Err(error) => report(&error),
    }
}

fn try_run(args: Vec<OsString>) -> anyhow::Result<Exit> {
    let started_as = args.first().map_or(script::PROGRAM.into(), Into::into);
    let Args { game: given, plain, spoken, ascii, task } = match args::parse(args) {
        Err(help_or_version) if !help_or_version.use_stderr() => {
            write!(output::stdout(), "{help_or_version}")?;
            return Ok(Exit::Quit);
        }
        parsed => parsed?,
    };
    let launch = &Launch { started_as, display: DisplayFlags { plain, spoken, ascii } };
    match task {
        None => play(Session::local(flags::game(&given, None)?), None, launch),
        Some(Task::Analyze) => {
            analyze(&flags::game(&given, None)?).context(usage::CANNOT_ANALYZE)?;
            Ok(Exit::Quit)
        }
        Some(Task::Host { listen }) => {
            host(flags::game(&given, Some(flags::guest_seat(&given)?))?, listen, launch)
        }
        Some(Task::Join { address, code }) => {
            join(flags::game(&given, Some(Seat::One))?, address, code, launch)
        }
    }
}

fn host(game: Game, listen: Option<Address>, launch: &Launch) -> anyhow::Result<Exit> {
    let listener = net::bind(listen.as_ref())
        .map_err(|error| anyhow!(usage::cannot_listen(listen.as_ref(), &error)))?;
    let code = Code::from_bits(secret_number()?);
    let invitation = Invitation::new(code.clone(), listener.local_addr()?, listen);
    play(Session::host(game, invitation), Some(Route::Listen(listener, code)), launch)
}

fn join(game: Game, address: Address, code: Code, launch: &Launch) -> anyhow::Result<Exit> {
    let players = &game.setup().players;
    let name = players.two.name.clone().or(players.one.name.clone());
    let hello = Hello { attempt: Attempt { guest: secret_number()?, retries: 0 }, name };
    let route = Route::Dial(address.clone(), code.clone(), hello);
    play(Session::guest(game, address, code), Some(route), launch)
}

/// From the system's generator, so that nobody can guess it, whatever `--seed` says.
fn secret_number() -> anyhow::Result<u64> {
    getrandom::u64().map_err(anyhow::Error::msg).context(usage::NO_RANDOM_NUMBER)
}

fn play(mut session: Session, route: Option<Route>, launch: &Launch) -> anyhow::Result<Exit> {
    let wants_lines = launch.display.plain || launch.display.spoken;
    let exit = if !wants_lines && tui::is_available() {
        tui::run(&mut session, route, launch)?
    } else {
        if !wants_lines && tui::needs_winpty() {
            complain(usage::USE_WINPTY);
        }
        plain::run(&mut session, route, launch).context(usage::LINE_MODE_FAILED)?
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
    for line in message.trim_end().split('\n') {
        let _ = writeln!(output::stderr(), "{}", text::without_controls(line));
    }
}
