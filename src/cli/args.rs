//! From arguments to a game, and back to a command line.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use crate::command::{self, Order};
use crate::engine::Level;
use crate::game::{Game, Setup};
use crate::rules::Rules;
use crate::text;

/// Tic Tac Toe for the terminal. Type a move as row,column: 1,3 is the top right.
#[derive(Parser)]
#[command(name = "tictactoe", version, disable_help_subcommand = true, args_override_self = true)]
#[command(after_help = "In the game, ? shows help and q gives up.")]
pub struct Args {
    /// Who plays X
    #[arg(short, value_name = "WHO", default_value = "human")]
    x: Who,
    /// Who plays O
    #[arg(short, value_name = "WHO", default_value = "human")]
    o: Who,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Play on an NxN board, from 3 to 9 [default: 3]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,
    /// K in a row wins, from 3 to N [default: 3 on 3x3, 4 up to 6x6, then 5]
    #[arg(long, global = true, value_name = "K", allow_negative_numbers = true)]
    win: Option<String>,
    /// Start after these moves, such as "1,3 1,1"
    #[arg(long, global = true, allow_hyphen_values = true)]
    moves: Option<String>,
    /// Read and write cells as column,row
    #[arg(long, global = true)]
    column_first: bool,
    /// Use line mode, for screen readers and scripts
    #[arg(long)]
    pub plain: bool,
    /// Draw the full screen in ASCII
    #[arg(long)]
    pub ascii: bool,
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Subcommand)]
pub enum Task {
    /// Print what each move is worth, best first, and exit
    Analyze,
}

#[derive(Clone, Copy, ValueEnum)]
enum Who {
    Human,
    Easy,
    Medium,
    Hard,
}

impl Who {
    fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Hard => Some(Level::Hard),
        }
    }
}

impl Args {
    pub fn game(&self) -> Result<Game, clap::Error> {
        let setup = Setup {
            rules: self.rules()?,
            order: if self.column_first { Order::ColumnFirst } else { Order::RowFirst },
            computers: [self.x, self.o].map(Who::level),
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
        };
        let mut game = Game::new(setup);
        for (number, word) in (1..).zip(self.moves.iter().flat_map(|all| all.split_whitespace())) {
            let cell = command::parse_cell(word, setup.rules, setup.order);
            cell.and_then(|cell| game.play(cell)).map_err(|refusal| {
                wrong(format!(
                    "move {number} of --moves, '{word}': {}",
                    text::refusal(setup, refusal)
                ))
            })?;
        }
        Ok(game)
    }

    /// Parsed here rather than by clap, so that any wrong value is told the range for this board.
    fn rules(&self) -> Result<Rules, clap::Error> {
        let number = |flag: &str, given: &str, most, rules: &dyn Fn(u8) -> Option<Rules>| {
            let range = format!("from {} to {most}", Rules::MIN);
            let rules = given.trim().parse().ok().and_then(rules);
            rules.ok_or_else(|| wrong(format!("{flag} takes a number {range}, not '{given}'")))
        };
        let usual = match &self.size {
            Some(size) => number("--size", size, Rules::MAX, &Rules::with_size)?,
            None => Rules::default(),
        };
        let (size, Some(win)) = (usual.size(), &self.win) else { return Ok(usual) };
        number(&format!("on a {size}x{size} board, --win"), win, size, &|win| Rules::new(size, win))
    }

    /// The command that starts this game again, less its moves.
    pub fn launch(&self) -> String {
        let flags = [
            self.x.level().map(|level| format!("-x {}", text::level(level))),
            self.o.level().map(|level| format!("-o {}", text::level(level))),
            self.seed.map(|seed| format!("--seed {seed}")),
            self.size.as_ref().map(|size| format!("--size {}", size.trim())),
            self.win.as_ref().map(|win| format!("--win {}", win.trim())),
            self.column_first.then(|| "--column-first".into()),
            self.plain.then(|| "--plain".into()),
            self.ascii.then(|| "--ascii".into()),
        ];
        flags.into_iter().flatten().fold("tictactoe".into(), |line, flag| line + " " + &flag)
    }
}

fn wrong(message: String) -> clap::Error {
    Args::command().error(ErrorKind::ValueValidation, message)
}
