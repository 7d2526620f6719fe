//! From arguments to a game.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::command::{self, Order};
use crate::game::{Controller, Game, Name, PerSeat, Player, Round, Score, Seed, Setup, Starter};
use crate::rules::Rules;
use crate::script::{self, DisplayFlags};
use crate::text::{self, Voice, Words};

/// Tic Tac Toe for the terminal. Type a move as row,column: 1,3 is the top right.
#[derive(Parser)]
#[command(name = "tictactoe", version, disable_help_subcommand = true, args_override_self = true)]
#[command(after_help = "In the game, ? shows help and q gives up.")]
pub struct Args {
    /// Who Player 1 is
    #[arg(short, value_name = "WHO", default_value = "human", value_parser = controller())]
    x: Controller,
    /// Who Player 2 is
    #[arg(short, value_name = "WHO", default_value = "human", value_parser = controller())]
    o: Controller,
    /// The players' names, such as "Ann,Bo"; either may be left out
    #[arg(long, allow_hyphen_values = true)]
    names: Option<String>,
    /// Swap marks after each round, so that the players start in turn
    #[arg(long)]
    alternate: bool,
    /// Earlier rounds, such as 2-1-3: Player 1's wins, Player 2's, and draws
    #[arg(long, allow_hyphen_values = true)]
    score: Option<String>,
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
            players: self.players()?,
            starter: if self.alternate { Starter::InTurn } else { Starter::PlayerOne },
            seed: self.seed.map_or_else(|| Seed::Random(fastrand::u64(..)), Seed::Given),
        };
        let score = self.score()?;
        let round = self.round(&setup, score)?;
        Ok(Game::new(setup, score, round))
    }

    fn players(&self) -> Result<PerSeat<Player>, clap::Error> {
        let given = self.names.as_deref().unwrap_or_default();
        let [one, two] = match given.split([',', '，', '、']).collect::<Vec<_>>()[..] {
            [one] => [one, ""],
            [one, two] => [one, two],
            _ => return Err(wrong("--names takes at most two names, with one comma".into())),
        };
        Ok(PerSeat {
            one: Player { name: name(one)?, controller: self.x },
            two: Player { name: name(two)?, controller: self.o },
        })
    }

    fn score(&self) -> Result<Score, clap::Error> {
        let Some(given) = &self.score else { return Ok(Score::default()) };
        Score::parse(given).ok_or_else(|| {
            let most = Score::MOST;
            wrong(format!("--score takes three numbers up to {most}, like 2-1-3, not '{given}'"))
        })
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

    fn round(&self, setup: &Setup, score: Score) -> Result<Round, clap::Error> {
        let mut round = Round::new(setup.rules);
        let moves = self.moves.as_deref().unwrap_or_default();
        for (number, typed) in (1..).zip(command::split_moves(moves)) {
            let cell = command::parse_cell(&typed, setup.rules, setup.order);
            if let Err(refusal) = cell.and_then(|cell| round.play(cell)) {
                let game = Game::new(setup.clone(), score, round);
                let cause = Words::new(&game, Voice::Lines).refusal(refusal);
                return Err(wrong(format!("move {number} of --moves, '{typed}': {cause}")));
            }
        }
        Ok(round)
    }
}

fn controller() -> impl TypedValueParser<Value = Controller> {
    PossibleValuesParser::new(Controller::LOCAL.map(script::who)).map(|given| {
        Controller::LOCAL.into_iter().find(|&known| script::who(known) == given).unwrap_or_default()
    })
}

fn name(given: &str) -> Result<Option<Name>, clap::Error> {
    Name::parse(given).map_err(|fault| {
        let allowed = "A name is letters, digits, spaces and -_.'";
        wrong(format!("--names: {}\n{allowed}", text::name_fault(fault)))
    })
}

fn out_of_range(flag: &str, given: &str, most: u8) -> clap::Error {
    wrong(format!("{flag} takes a number from {} to {most}, not '{given}'", Rules::MIN))
}

fn wrong(message: String) -> clap::Error {
    Args::command().error(ErrorKind::ValueValidation, message)
}
