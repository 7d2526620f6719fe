//! The command line's grammar.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::game::Controller;
use crate::net::Address;
use crate::script::DisplayFlags;

/// Tic Tac Toe for the terminal. Type a move as row,column: 1,3 is the top right.
#[derive(Default, Parser)]
#[command(name = "tictactoe", version, disable_help_subcommand = true, args_override_self = true)]
#[command(after_help = "In the game, Tab sets up a new one, ? shows help and q gives up.")]
pub struct Args {
    #[command(flatten)]
    pub players: PlayerFlags,
    #[command(flatten)]
    pub board: BoardFlags,
    #[command(flatten)]
    pub display: DisplayFlags,
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Subcommand)]
pub enum Task {
    /// Print what each move is worth, best first, and exit
    Analyze,
    /// Wait for a player on another machine, and print the command that they run
    Host {
        /// Where to listen [default: every interface, on port 3303 or a free one]
        #[arg(long, value_name = "ADDRESS")]
        listen: Option<Address>,
        #[command(flatten)]
        players: PlayerFlags,
        #[command(flatten)]
        display: DisplayFlags,
    },
    /// Take the seat in a hosted game, whose host chooses the board and the moves
    Join {
        /// A name, IPv4 or [IPv6], with an optional port
        address: Address,
        /// The code that the host printed
        #[arg(value_parser = code)]
        code: String,
        /// Your name
        #[arg(long, allow_hyphen_values = true)]
        names: Option<String>,
        #[command(flatten)]
        display: DisplayFlags,
    },
}

// Numbers are kept as text, so that a wrong one can be told the range for its board.
#[derive(Default, clap::Args)]
pub struct BoardFlags {
    /// Play on an NxN board, from 3 to 9 [default: 3]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub size: Option<String>,
    /// K in a row wins, from 3 to N [default: 3 on 3x3, 4 up to 6x6, then 5]
    #[arg(long, global = true, value_name = "K", allow_negative_numbers = true)]
    pub win: Option<String>,
    /// Start after these moves, such as "1,3 1,1"
    #[arg(long, global = true, allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// Read and write cells as column,row
    #[arg(long, global = true)]
    pub column_first: bool,
}

#[derive(Default, clap::Args)]
pub struct PlayerFlags {
    /// Who Player 1 is [default: human]
    #[arg(short, value_name = "WHO", value_parser = controller())]
    pub x: Option<Controller>,
    /// Who Player 2 is [default: human]
    #[arg(short, value_name = "WHO", value_parser = controller())]
    pub o: Option<Controller>,
    /// The players' names, such as "Ann,Bo"; either may be left out
    #[arg(long, allow_hyphen_values = true)]
    pub names: Option<String>,
    /// Swap marks after each round, so that the players start in turn
    #[arg(long)]
    pub alternate: bool,
    /// Earlier rounds, such as 2-1-3: Player 1's wins, Player 2's, and draws
    #[arg(long, allow_hyphen_values = true)]
    pub score: Option<String>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
}

impl PlayerFlags {
    /// These flags, and for any that was not given, the one from before the subcommand.
    pub fn or(self, earlier: Self) -> Self {
        Self {
            x: self.x.or(earlier.x),
            o: self.o.or(earlier.o),
            names: self.names.or(earlier.names),
            alternate: self.alternate || earlier.alternate,
            score: self.score.or(earlier.score),
            seed: self.seed.or(earlier.seed),
        }
    }
}

impl Args {
    /// The usual start has no arguments, and is spared the time and memory that clap takes.
    pub fn parse_all(args: Vec<OsString>) -> Result<Self, clap::Error> {
        if args.len() <= 1 { Ok(Self::default()) } else { Self::try_parse_from(args) }
    }

    /// The first flag given that only a host may give.
    pub fn flag_for_the_host(&self) -> Option<&'static str> {
        let (players, board) = (&self.players, &self.board);
        let flags = [
            ("-x", players.x.is_some()),
            ("-o", players.o.is_some()),
            ("--alternate", players.alternate),
            ("--score", players.score.is_some()),
            ("--seed", players.seed.is_some()),
            ("--size", board.size.is_some()),
            ("--win", board.win.is_some()),
            ("--moves", board.moves.is_some()),
        ];
        flags.into_iter().find(|&(_, is_given)| is_given).map(|(flag, _)| flag)
    }
}

pub fn wrong(message: String) -> clap::Error {
    Args::command().error(ErrorKind::ValueValidation, message)
}

fn controller() -> impl TypedValueParser<Value = Controller> {
    let word = |controller| match controller {
        Controller::Computer(level) => level.name(),
        _ => "human",
    };
    PossibleValuesParser::new(Controller::LOCAL.map(word)).map(move |given| {
        Controller::LOCAL.into_iter().find(|&known| word(known) == given).unwrap_or_default()
    })
}

/// Whether it is right is the host's to say, but it must be one word of one line.
fn code(given: &str) -> Result<String, &'static str> {
    let code = given.trim();
    if (1..=64).contains(&code.len())
        && !code.contains(|c: char| c.is_whitespace() || c.is_control())
    {
        Ok(code.to_owned())
    } else {
        Err("a code is one short word")
    }
}
