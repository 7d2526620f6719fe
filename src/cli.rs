//! The choice of front end, and how the program exits.

mod args;
mod flags;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, bail};

use crate::exit::Exit;
use crate::game::{Game, Seat};
use crate::net::{self, Address, Code, Invitation, Route, protocol};
use crate::script::DisplayFlags;
use crate::session::Session;
use crate::text::{Voice, Words, network};
use crate::{engine, output, plain, script, tui};
use args::{Args, PlayerFlags, Task};

const WRONG_ARGUMENTS: u8 = 2;

/// Runs the program with `args`, the first of which is its name, and returns its exit status.
///
/// This is a whole `main`: the full screen takes over the process's signals and panic hook.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    match try_run(args.into_iter().map(Into::into).collect()) {
        Ok(exit) => exit.carry_out().into(),
        Err(error) => report(&error),
    }
}

fn try_run(args: Vec<OsString>) -> anyhow::Result<Exit> {
    let args = match Args::parse_all(args) {
        Err(help_or_version) if !help_or_version.use_stderr() => {
            write!(output::stdout(), "{help_or_version}")?;
            return Ok(Exit::Quit);
        }
        parsed => parsed?,
    };
    if let (Some(Task::Join { .. }), Some(flag)) = (&args.task, args.flag_for_the_host()) {
        bail!(args::wrong(format!("join does not take {flag}: the host decides that")));
    }
    match args.task {
        None => {
            play(Session::local(flags::game(&args.board, &args.players, None)?), None, args.display)
        }
        Some(Task::Analyze) => {
            let game = flags::game(&args.board, &args.players, None)?;
            analyze(&game).context("cannot print the analysis")?;
            Ok(Exit::Quit)
        }
        Some(Task::Host { listen, players, display }) => {
            let players = players.or(args.players);
            let game = flags::game(&args.board, &players, Some(flags::guest_seat(&players)?))?;
            host(game, listen, display.or(args.display))
        }
        Some(Task::Join { address, code, names, display }) => {
            let players = PlayerFlags { names, ..PlayerFlags::default() }.or(args.players);
            let game = flags::game(&args.board, &players, Some(Seat::One))?;
            join(game, address, &code, display.or(args.display))
        }
    }
}

fn host(game: Game, listen: Option<Address>, display: DisplayFlags) -> anyhow::Result<Exit> {
    let listener = net::bind(listen.as_ref()).map_err(|error| {
        let place = listen.as_ref().map_or("any interface".into(), Address::to_string);
        let cause = if error.kind() == ErrorKind::AddrInUse { ": the port is taken" } else { "" };
        anyhow::Error::new(error).context(format!("cannot listen on {place}{cause}"))
    })?;
    let code = Code::random().context("cannot make a code")?;
    let invitation = Invitation::new(code.clone(), listener.local_addr()?, listen);
    play(Session::host(game, invitation), Some(Route::Listen(listener, code)), display)
}

fn join(game: Game, address: Address, code: &str, display: DisplayFlags) -> anyhow::Result<Exit> {
    let players = &game.setup().players;
    let join_line =
        protocol::join_line(code, players.two.name.as_ref().or(players.one.name.as_ref()));
    let route = Route::Dial { address: address.clone(), join_line };
    play(Session::guest(game, address), Some(route), display)
}

fn play(mut session: Session, route: Option<Route>, display: DisplayFlags) -> anyhow::Result<Exit> {
    let exit = if display.plain || display.spoken || !tui::is_available() {
        plain::run(&mut session, route, display).context("line mode failed")?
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
