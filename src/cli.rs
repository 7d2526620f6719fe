//! The choice of front end, and how the program exits.

mod args;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

use crate::exit::Exit;
use crate::game::Game;
use crate::text::{Voice, Words};
use crate::{engine, output, plain, script, tui};
use args::{Args, Task};

const WRONG_ARGUMENTS: u8 = 2;

/// Runs the program with `args`, the first of which is its name, and returns its exit status.
///
/// This is a whole `main`: the full screen takes over the process's signals and panic hook.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    match try_run(args.into_iter().map(Into::into).collect()) {
        Ok(exit) => exit.carry_out(),
        Err(error) => report(&error),
    }
}

fn try_run(args: Vec<OsString>) -> anyhow::Result<Exit> {
    let args = match Args::try_parse_from(args) {
        Err(help_or_version) if !help_or_version.use_stderr() => {
            write!(output::stdout(), "{help_or_version}")?;
            return Ok(Exit::Quit);
        }
        parsed => parsed?,
    };
    let game = args.game()?;
    if let Some(Task::Analyze) = args.task {
        analyze(&game).context("cannot print the analysis")?;
        return Ok(Exit::Quit);
    }
    if args.display.plain || args.display.spoken || !tui::is_available() {
        plain::run(game, args.display).context("line mode failed")
    } else {
        tui::run(game, args.display)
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
