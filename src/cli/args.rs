//! The command line's grammar.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::game::Controller;
use crate::net::{Address, Code};
use crate::text::usage;

const ANALYZE_TAKES: [&str; 4] = ["size", "win", "moves", "column_first"];
const JOIN_TAKES: [&str; 5] = ["names", "column_first", "plain", "spoken", "ascii"];

#[derive(Parser)]
#[command(name = "tictactoe", version, disable_help_subcommand = true, args_override_self = true)]
#[command(about = usage::ABOUT, after_help = usage::IN_THE_GAME)]
pub struct Args {
    #[command(flatten)]
    pub game: GameFlags,
    #[arg(long, help = usage::PLAIN)]
    pub plain: bool,
    #[arg(long, help = usage::SPOKEN)]
    pub spoken: bool,
    #[arg(long, help = usage::ASCII)]
    pub ascii: bool,
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Subcommand)]
pub enum Task {
    #[command(about = usage::ANALYZE)]
    Analyze,
    #[command(about = usage::HOST)]
    Host {
        #[arg(long, value_name = "ADDRESS", value_parser = address, help = usage::LISTEN)]
        listen: Option<Address>,
    },
    #[command(about = usage::JOIN)]
    Join {
        #[arg(value_parser = address, help = usage::ADDRESS)]
        address: Address,
        #[arg(value_parser = code, help = usage::CODE)]
        code: Code,
    },
}

// The board's numbers are kept as text, so that a wrong one can be told the range for its board.
#[derive(clap::Args)]
pub struct GameFlags {
    #[arg(short, value_name = "WHO", value_parser = controller(), help = usage::X)]
    pub x: Option<Controller>,
    #[arg(short, value_name = "WHO", value_parser = controller(), help = usage::O)]
    pub o: Option<Controller>,
    #[arg(long, allow_hyphen_values = true, help = usage::NAMES)]
    pub names: Option<String>,
    #[arg(long, help = usage::ALTERNATE)]
    pub alternate: bool,
    #[arg(long, allow_hyphen_values = true, help = usage::SCORE)]
    pub score: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = usage::SEED)]
    pub seed: Option<u64>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = usage::SIZE)]
    pub size: Option<String>,
    #[arg(long, value_name = "K", allow_negative_numbers = true, help = usage::WIN)]
    pub win: Option<String>,
    #[arg(long, allow_hyphen_values = true, help = usage::MOVES)]
    pub moves: Option<String>,
    #[arg(long, help = usage::COLUMN_FIRST)]
    pub column_first: bool,
}

/// The whole grammar, from which the parser, `--help` and the completions all follow.
pub fn command() -> clap::Command {
    let game = Args::command();
    // A task's copy of a flag is global, so its value comes back here from either side of the word.
    let flags: Vec<_> = game.get_arguments().map(|flag| flag.clone().global(true)).collect();
    // A task knows the other flags too, so that it can refuse them on either side.
    let taking = |ids: &[&str]| -> Vec<_> {
        flags.iter().map(|flag| flag.clone().hide(!ids.contains(&flag.get_id().as_str()))).collect()
    };
    game.mut_subcommand("analyze", |task| task.args(taking(&ANALYZE_TAKES)))
        .mut_subcommand("host", |task| task.args(&flags))
        .mut_subcommand("join", |task| {
            task.args(taking(&JOIN_TAKES)).mut_arg("names", |names| names.help(usage::OWN_NAME))
        })
}

pub fn parse(args: Vec<OsString>) -> Result<Args, clap::Error> {
    let mut command = command();
    let matches = command.try_get_matches_from_mut(args)?;
    let args = Args::from_arg_matches(&matches)?;
    let task = matches.subcommand_name().and_then(|name| command.find_subcommand(name));
    let is_refused = |flag: &&Arg| {
        flag.is_hide_set()
            && matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    match (task.and_then(|task| task.get_arguments().find(is_refused)), &args.task) {
        (None, _) => Ok(args),
        (Some(flag), Some(Task::Analyze)) => Err(wrong(usage::not_for_analyze(&flag.to_string()))),
        (Some(flag), _) => Err(wrong(usage::only_for_the_host(&flag.to_string()))),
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

fn address(given: &str) -> Result<Address, &'static str> {
    given.parse().map_err(usage::address_fault)
}

fn code(given: &str) -> Result<Code, &'static str> {
    Code::parse(given).ok_or(usage::NOT_A_CODE)
}
