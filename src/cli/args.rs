//! From arguments to a game.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::command::{self, Order};
use crate::game::{Controller, Game, PerSeat, Round, Score, Seed, Setup};
use crate::rules::Rules;
use crate::script::{CONTROLLERS, DisplayFlags};
use crate::text::{Voice, Words};

/// Tic Tac Toe for the terminal. Type a move as row,column: 1,3 is the top right.
#[derive(Parser)]
#[command(name = "tictactoe", version, disable_help_subcommand = true, args_override_self = true)]
#[command(after_help = "In the game, ? shows help and q gives up.")]
pub struct Args {
    /// Who plays X
    #[arg(short, value_name = "WHO", default_value = "human", value_parser = controller())]
    x: Controller,
    /// Who plays O
    #[arg(short, value_name = "WHO", default_value = "human", value_parser = controller())]
    o: Controller,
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
    #[command(flatten)]
    pub display: DisplayFlags,
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Subcommand)]
pub enum Task {
    /// Print what each move is worth, best first, and exit
    Analyze,
}

impl Args {
    pub fn game(&self) -> Result<Game, clap::Error> {
        let setup = Setup {
            rules: self.rules()?,
            order: if self.column_first { Order::ColumnFirst } else { Order::RowFirst },
            players: PerSeat { one: self.x.into(), two: self.o.into() },
            seed: self.seed.map_or_else(|| Seed::Random(fastrand::u64(..)), Seed::Given),
        };
        let round = self.round(&setup)?;
        Ok(Game::new(setup, Score::default(), round))
    }

    /// Parsed here rather than by clap, so that any wrong value is told the range for this board.
    fn rules(&self) -> Result<Rules, clap::Error> {
        let mut rules = Rules::default();
        if let Some(given) = &self.size {
            let sized = given.trim().parse().ok().and_then(Rules::with_size);
            rules = sized.ok_or_else(|| out_of_range("--size", given, Rules::MAX))?;
        }
        if let Some(given) = &self.win {
            let size = rules.size();
            let flag = format!("on a {size}x{size} board, --win");
            let lengthened = given.trim().parse().ok().and_then(|win| Rules::new(size, win));
            rules = lengthened.ok_or_else(|| out_of_range(&flag, given, size))?;
        }
        Ok(rules)
    }

    fn round(&self, setup: &Setup) -> Result<Round, clap::Error> {
        let mut round = Round::new(setup.rules);
        let moves = self.moves.as_deref().unwrap_or_default();
        for (number, typed) in (1..).zip(command::split_moves(moves)) {
            let cell = command::parse_cell(&typed, setup.rules, setup.order);
            if let Err(refusal) = cell.and_then(|cell| round.play(cell)) {
                let game = Game::new(setup.clone(), Score::default(), round);
                let cause = Words::new(&game, Voice::Lines).refusal(refusal);
                return Err(wrong(format!("move {number} of --moves, '{typed}': {cause}")));
            }
        }
        Ok(round)
    }
}

fn controller() -> impl TypedValueParser<Value = Controller> {
    PossibleValuesParser::new(CONTROLLERS.map(|(word, _)| word)).map(|given| {
        let known = CONTROLLERS.into_iter().find(|&(word, _)| word == given);
        known.map_or(Controller::Keyboard, |(_, controller)| controller)
    })
}

fn out_of_range(flag: &str, given: &str, most: u8) -> clap::Error {
    wrong(format!("{flag} takes a number from {} to {most}, not '{given}'", Rules::MIN))
}

fn wrong(message: String) -> clap::Error {
    Args::command().error(ErrorKind::ValueValidation, message)
}
