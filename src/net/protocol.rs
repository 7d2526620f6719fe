//! The protocol's lines, to and from typed messages. The man page describes them.

use std::fmt;

use super::Code;
use crate::command::{self, Order};
use crate::game::{Name, PerSeat, Round, Score, Seat, Starter};
use crate::rules::{Cell, Mark, Rules};

pub const LINE_LIMIT: usize = 1024;
const VERSION: &str = "1";
/// More of an error's text than this would not fit on the screen.
const TEXT_LIMIT: usize = 80;

/// The error that a guest gets, before its `bye`, when another takes its seat.
pub const SEAT_TAKEN: &str = "seat taken over by another connection";

/// Only the first word of an error is promised.
pub fn is_seat_taken(error: &str) -> bool {
    error.starts_with("seat")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The whole round, and the guest's mark in it.
    Game(Mark, Round),
    /// A `game` line that the rules do not allow.
    ImpossibleGame,
    Match(Match),
    Move(Cell),
    /// A `move` line that names no cell.
    ImpossibleMove,
    Draw,
    Again,
    /// The host wants another round.
    Ready,
    Attempt(Attempt),
    Error(String),
    Ping,
    Bye,
}

/// What the screens show beyond the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub guest: Seat,
    pub earlier_rounds: Score,
    pub starter: Starter,
    pub names: PerSeat<Option<Name>>,
}

/// Which of a guest's connections this is. Number 0 is a person's join, and the rest are retries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub guest: u64,
    pub number: u64,
}

impl Attempt {
    pub fn is_retry(self) -> bool {
        self.number > 0
    }
}

impl Message {
    /// `None` for a line that is to be ignored.
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = first_word(line);
        match word {
            "game" => Some(parse_game(rest).unwrap_or(Self::ImpossibleGame)),
            "match" => parse_match(rest).map(Self::Match),
            "move" => Some(parse_cell(rest).map_or(Self::ImpossibleMove, Self::Move)),
            "draw" => Some(Self::Draw),
            "again" => Some(Self::Again),
            "ready" => Some(Self::Ready),
            "guest" => Some(Self::Attempt(Attempt { guest: rest.parse().ok()?, number: 0 })),
            "retry" => {
                let (guest, number) = first_word(rest);
                Some(Self::Attempt(Attempt {
                    guest: guest.parse().ok()?,
                    number: number.parse().ok()?,
                }))
            }
            "error" => Some(Self::Error(printable(rest))),
            "ping" => Some(Self::Ping),
            "bye" => Some(Self::Bye),
            _ => None,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Game(mark, round) => {
                let rules = round.position().rules();
                write!(f, "game {} {} {mark}", rules.size(), rules.win())?;
                round
                    .moves()
                    .iter()
                    .try_for_each(|it| write!(f, " {}", Order::RowFirst.name(it.cell)))
            }
            Self::ImpossibleGame => write!(f, "game"),
            Self::Match(Match { guest, earlier_rounds, starter, names }) => {
                let starter = if *starter == Starter::InTurn { "alternate" } else { "fixed" };
                let [one, two] =
                    Seat::BOTH.map(|seat| names[seat].as_ref().map_or("", Name::as_str));
                write!(f, "match {} {earlier_rounds} {starter} {one},{two}", guest.number())
            }
            Self::Move(cell) => write!(f, "move {}", Order::RowFirst.name(*cell)),
            Self::ImpossibleMove => write!(f, "move"),
            Self::Draw => write!(f, "draw"),
            Self::Again => write!(f, "again"),
            Self::Ready => write!(f, "ready"),
            Self::Attempt(Attempt { guest, number: 0 }) => write!(f, "guest {guest}"),
            Self::Attempt(Attempt { guest, number }) => write!(f, "retry {guest} {number}"),
            Self::Error(text) => write!(f, "error {text}"),
            Self::Ping => write!(f, "ping"),
            Self::Bye => write!(f, "bye"),
        }
    }
}

/// Why a first line does not get the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    Protocol,
    Version,
    Code,
    Name,
}

impl Rejection {
    const ALL: [Self; 4] = [Self::Protocol, Self::Version, Self::Code, Self::Name];

    pub fn text(self) -> &'static str {
        match self {
            Self::Protocol => "protocol: the first line is join VERSION CODE NAME",
            Self::Version => "version 1 is the only one here",
            Self::Code => "code is wrong",
            Self::Name => "name is not allowed",
        }
    }

    /// The rejection that an error's text stands for. Only its first word is promised.
    pub fn from_text(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rejection| {
            let word = rejection.text().split([' ', ':']).next();
            word.is_some_and(|word| text.starts_with(word))
        })
    }
}

pub fn join_line(code: &str, name: Option<&Name>) -> String {
    match name {
        Some(name) => format!("join {VERSION} {code} {}", name.as_str()),
        None => format!("join {VERSION} {code}"),
    }
}

/// Checks a connection's first line, and returns the name in it.
pub fn admit(line: &str, code: &Code) -> Result<Option<Name>, Rejection> {
    let (word, rest) = first_word(line);
    let (version, rest) = first_word(rest);
    let (given_code, name) = first_word(rest);
    if word != "join" || version.is_empty() {
        Err(Rejection::Protocol)
    } else if version != VERSION {
        Err(Rejection::Version)
    } else if !code.matches(given_code) {
        Err(Rejection::Code)
    } else {
        Name::parse(name).map_err(|_| Rejection::Name)
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_matches(' ');
    text.split_once(' ').unwrap_or((text, ""))
}

fn parse_cell(text: &str) -> Option<Cell> {
    command::parse_cell(text, Rules::with_size(Rules::MAX)?, Order::RowFirst).ok()
}

fn parse_game(text: &str) -> Option<Message> {
    let mut words = text.split_whitespace();
    let rules = Rules::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?)?;
    let mark = match words.next()? {
        "X" => Mark::X,
        "O" => Mark::O,
        _ => return None,
    };
    let mut round = Round::new(rules);
    for word in words {
        round.play(parse_cell(word)?).ok()?;
    }
    Some(Message::Game(mark, round))
}

fn parse_match(text: &str) -> Option<Match> {
    let [seat, score, starter, names] = text.splitn(4, ' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (one, two) = names.split_once(',')?;
    Some(Match {
        guest: Seat::BOTH.into_iter().find(|known| known.number().to_string() == seat)?,
        earlier_rounds: Score::parse(score)?,
        starter: if starter == "alternate" { Starter::InTurn } else { Starter::PlayerOne },
        names: PerSeat { one: Name::parse(one).ok()?, two: Name::parse(two).ok()? },
    })
}

/// The other side's text in plain ASCII, so that nothing in it can act on a terminal.
fn printable(text: &str) -> String {
    let visible = text.chars().filter(|character| !character.is_control());
    let ascii = visible.map(|character| if character.is_ascii() { character } else { '?' });
    ascii.take(TEXT_LIMIT).collect::<String>().trim().to_owned()
}
