//! The arguments, and the choice of front end.

use std::ffi::OsString;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, Parser};

use crate::command::{self, Order};
use crate::game::{Game, Setup};
use crate::rules::Rules;
use crate::tui::{self, Charset, Look};
use crate::{plain, text};

/// Tic Tac Toe for the terminal. Type a move as row,column: 1,3 is the top right.
#[derive(Parser)]
#[command(name = "tictactoe", version, after_help = "In the game, ? shows help and q gives up.")]
struct Args {
    /// Start the first round after these moves, such as "1,3 1,1"
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    /// Read and write cells as column,row
    #[arg(long)]
    column_first: bool,
    /// Use line mode, for screen readers and scripts
    #[arg(long)]
    plain: bool,
    /// Draw the full screen in ASCII
    #[arg(long)]
    ascii: bool,
}

impl Args {
    fn game(&self) -> Result<Game, clap::Error> {
        let rules = Rules::default();
        let order = if self.column_first { Order::ColumnFirst } else { Order::RowFirst };
        let mut game = Game::new(Setup { rules, order });
        for (number, word) in (1..).zip(self.moves.iter().flat_map(|all| all.split_whitespace())) {
            let played = command::parse_cell(word, rules, order).and_then(|cell| game.play(cell));
            if let Err(refusal) = played {
                let cause = text::refusal(game.setup(), refusal);
                return Err(wrong(format!("move {number} of --moves, '{word}': {cause}")));
            }
        }
        Ok(game)
    }

    /// The command that starts this game again, less its moves.
    fn launch(&self) -> String {
        let flags = [
            self.column_first.then(|| "--column-first".to_owned()),
            self.plain.then(|| "--plain".to_owned()),
            self.ascii.then(|| "--ascii".to_owned()),
        ];
        flags.into_iter().flatten().fold("tictactoe".into(), |line, flag| line + " " + &flag)
    }
}

fn wrong(message: String) -> clap::Error {
    Args::command().error(clap::error::ErrorKind::ValueValidation, message)
}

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
    if args.plain || !full_screen_can_run() {
        let (input, output) = (io::stdin().lock(), io::stdout().lock());
        return plain::run(game, &args.launch(), input, output).context("line mode failed");
    }
    let mut look = Look::from_env();
    if args.ascii {
        look.charset = Charset::Ascii;
    }
    tui::run(game, &args.launch(), look)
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
