//! The choice of front end, and how the program exits.

mod args;

use std::ffi::OsString;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

use crate::game::Game;
use crate::tui::{self, Charset, Look};
use crate::{engine, plain, script, text};
use args::{Args, Task};

/// Runs the program with `args`, the first of which is its name, and returns its exit status.
///
/// This is a whole `main`: the full screen takes over the process's signals and panic hook.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let Err(error) = try_run(args.into_iter().map(Into::into).collect()) else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == ErrorKind::BrokenPipe) {
        ExitCode::SUCCESS
    } else if let Some(usage) = error.downcast_ref::<clap::Error>() {
        complain(&usage.to_string());
        ExitCode::from(2)
    } else {
        complain(&format!("error: {error:#}"));
        ExitCode::FAILURE
    }
}

fn try_run(args: Vec<OsString>) -> anyhow::Result<()> {
    let args = match Args::try_parse_from(args) {
        Err(help_or_version) if !help_or_version.use_stderr() => {
            return Ok(help_or_version.print()?);
        }
        parsed => parsed?,
    };
    let game = args.game()?;
    if let Some(Task::Analyze) = args.task {
        return analyze(&game).context("cannot print the analysis");
    }
    if args.display.plain || !full_screen_can_run() {
        let (input, output) = (io::stdin().lock(), io::stdout().lock());
        return plain::run(game, args.display, input, output).context("line mode failed");
    }
    let mut look = Look::from_env();
    if args.display.ascii {
        look.charset = Charset::Ascii;
    }
    tui::run(game, args.display, look)
}

fn analyze(game: &Game) -> io::Result<()> {
    if let Some(outcome) = game.position().outcome() {
        complain(&text::nothing_to_analyze(game, outcome));
    }
    let mut output = io::stdout().lock();
    for (cell, worth) in engine::analyze(game.position()) {
        writeln!(output, "{}", script::analysis_line(game.setup().order, cell, worth))?;
    }
    Ok(())
}

fn full_screen_can_run() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Writes to standard error. A message may quote an argument, so control characters are escaped.
fn complain(message: &str) {
    let escape = |c: char| match c.is_control() && c != '\n' {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    // Not `eprintln!`, which panics on a terminal that is gone.
    let _ =
        writeln!(io::stderr(), "{}", message.trim_end().chars().map(escape).collect::<String>());
}
