//! The command line: its help, what is wrong with an argument, and why the program failed.

use std::io::{self, ErrorKind};

use super::name_fault;
use crate::game::{NameFault, Score};
use crate::net::{Address, AddressFault};
use crate::rules::Rules;

pub const ABOUT: &str =
    "Tic Tac Toe for the terminal. Type a move as row,column: 1,3 is the top right";
pub const IN_THE_GAME: &str = "In the game, Tab sets up a new one, ? shows help and q gives up.";

pub const ANALYZE: &str = "Print what each move is worth, best first, and exit";
pub const HOST: &str = "Wait for a player on another machine, and print the command that they run";
pub const LISTEN: &str =
    "Where to listen [default: every IPv4 interface, on port 3303 or a free one]";
pub const JOIN: &str =
    "Take the seat in a hosted game, whose host chooses the board and who starts";
pub const ADDRESS: &str = "A name, IPv4 or [IPv6], with an optional port";
pub const CODE: &str = "The code that the host printed";
pub const OWN_NAME: &str = "Your name";

pub const X: &str = "Who Player 1 is [default: human]";
pub const O: &str = "Who Player 2 is [default: human]";
pub const NAMES: &str = "The players' names, such as \"Ann,Bo\"; either may be left out";
pub const ALTERNATE: &str = "Swap marks after each round, so that the players start in turn";
pub const SCORE: &str = "Earlier rounds, such as 2-1-3: Player 1's wins, Player 2's, and draws";
pub const SEED: &str = "Make the computer's choices repeatable";
pub const SIZE: &str = "Play on an NxN board, from 3 to 9 [default: 3]";
pub const WIN: &str = "K in a row wins, from 3 to N [default: 3 on 3x3, 4 up to 6x6, then 5]";
pub const MOVES: &str = "Start after these moves, such as \"1,3 1,1\"";
pub const COLUMN_FIRST: &str = "Read and write cells as column,row";
pub const PLAIN: &str = "Use line mode, for scripts and simple terminals";
pub const SPOKEN: &str = "Use line mode in words, for screen readers";
pub const ASCII: &str = "Draw the full screen in ASCII";

pub const NOT_A_CODE: &str = "a code is one short word";
pub const NO_SEAT: &str = "host needs a seat for the guest, but -x and -o are both computers";
pub const TOO_MANY_NAMES: &str = "--names takes at most two names, with one comma";

pub const USE_WINPTY: &str =
    "For the full screen in Git Bash, put winpty first, as in: winpty tictactoe";

pub const CANNOT_ANALYZE: &str = "cannot print the analysis";
pub const NO_RANDOM_NUMBER: &str = "the system gave no random number";
pub const CANNOT_WATCH_SIGNALS: &str = "cannot watch for signals";
pub const CANNOT_OPEN_THE_SCREEN: &str = "cannot open the full screen (try --plain)";
pub const FULL_SCREEN_FAILED: &str = "the full screen failed";
pub const LINE_MODE_FAILED: &str = "line mode failed";

pub fn only_for_the_host(usage: &str) -> String {
    format!("join does not take {}: the host decides that", flag_in(usage))
}

pub fn not_for_analyze(usage: &str) -> String {
    format!("analyze does not take {}: it needs only the board and the moves", flag_in(usage))
}

/// `usage` is a flag with the name of its value, if it has one.
fn flag_in(usage: &str) -> &str {
    usage.split_once(' ').map_or(usage, |(flag, _)| flag)
}

pub fn wrong_move(number: usize, typed: &str, cause: &str) -> String {
    format!("move {number} of --moves, '{typed}': {cause}")
}

pub fn wrong_size(given: &str) -> String {
    format!("--size takes a number from {} to {}, not '{given}'", Rules::MIN, Rules::MAX)
}

pub fn wrong_win(given: &str, size: u8) -> String {
    let least = Rules::MIN;
    format!("on a {size}x{size} board, --win takes a number from {least} to {size}, not '{given}'")
}

pub fn wrong_name(fault: NameFault) -> String {
    format!(
        "--names: {}\nUse letters, digits, spaces and signs such as -_.'",
        name_fault(fault).full
    )
}

pub fn wrong_score(given: &str) -> String {
    format!("--score takes three numbers up to {}, like 2-1-3, not '{given}'", Score::MOST)
}

pub fn address_fault(fault: AddressFault) -> &'static str {
    match fault {
        AddressFault::Port => "a port is a number from 0 to 65535",
        AddressFault::OnlyAPort => "a port needs an address, as in 0.0.0.0:3303",
        AddressFault::Host => "an address is a name, IPv4 or [IPv6], with an optional :port",
    }
}

pub fn cannot_listen(address: Option<&Address>, error: &io::Error) -> String {
    let place = address.map_or("any interface".into(), Address::to_string);
    let cause = if error.kind() == ErrorKind::AddrInUse { ": the port is taken" } else { "" };
    format!("cannot listen on {place}{cause}: {error}")
}
