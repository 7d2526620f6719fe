//! The protocol's messages, to and from their text. The man page describes them.

use std::fmt;

use crate::command::{self, Order};
use crate::game::{Name, PerSeat, Round, Score, Seat, Starter};
use crate::rules::{Cell, Mark, Rules};

pub const VERSION: u32 = 2;
pub const LINE_LIMIT: usize = 4096;
/// More of an error's text than this would not fit on the screen.
const TEXT_LIMIT: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FromHost {
    Match(Match),
    /// The whole round, and the guest's mark in it.
    Game(Mark, Round),
    /// The host wants another round.
    Ready,
    /// The word is for programs, and the text for people.
    Error(ErrorWord, String),
}

/// After its [`Hello`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FromGuest {
    Move(Cell),
    Draw,
    Again,
}

/// These are about the connection, and not about the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FromEither {
    Ping,
    Bye,
}

/// Why some text is no message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMessage {
    /// That side has none with this first word, so it is ignored.
    Unknown,
    /// What follows the word is not what the rules allow.
    Impossible,
}

/// What the screens show beyond the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub guest: Seat,
    pub earlier_rounds: Score,
    pub starter: Starter,
    pub names: PerSeat<Option<Name>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorWord {
    Protocol,
    Version,
    Code,
    Name,
    Seat,
    Refused,
}

/// A guest's first message, in which it says who it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hello {
    pub attempt: Attempt,
    pub name: Option<Name>,
}

/// Which connection of which guest this is. A person's join has no retries yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub guest: u64,
    pub retries: u64,
}

impl FromHost {
    pub fn parse(text: &str) -> Result<Self, NoMessage> {
        match first_word(text) {
            ("match", rest) => parse_match(rest).map(Self::Match).ok_or(NoMessage::Impossible),
            ("game", rest) => parse_game(rest).ok_or(NoMessage::Impossible),
            ("ready", _) => Ok(Self::Ready),
            ("error", rest) => Ok(parse_error(rest)),
            _ => Err(NoMessage::Unknown),
        }
    }
}

impl fmt::Display for FromHost {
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
            Self::Match(Match { guest, earlier_rounds, starter, names }) => {
                let starter = if *starter == Starter::InTurn { "alternate" } else { "fixed" };
                let [one, two] =
                    Seat::BOTH.map(|seat| names[seat].as_ref().map_or("", Name::as_str));
                write!(f, "match {} {earlier_rounds} {starter} {one},{two}", guest.number())
            }
            Self::Ready => write!(f, "ready"),
            Self::Error(word, text) => write!(f, "error {} {text}", word.as_str()),
        }
    }
}

impl FromGuest {
    pub fn parse(text: &str) -> Result<Self, NoMessage> {
        match first_word(text) {
            ("move", rest) => parse_cell(rest).map(Self::Move).ok_or(NoMessage::Impossible),
            ("draw", _) => Ok(Self::Draw),
            ("again", _) => Ok(Self::Again),
            _ => Err(NoMessage::Unknown),
        }
    }
}

impl fmt::Display for FromGuest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(cell) => write!(f, "move {}", Order::RowFirst.name(*cell)),
            Self::Draw => write!(f, "draw"),
            Self::Again => write!(f, "again"),
        }
    }
}

impl FromEither {
    pub fn parse(text: &str) -> Result<Self, NoMessage> {
        match first_word(text) {
            ("ping", _) => Ok(Self::Ping),
            ("bye", _) => Ok(Self::Bye),
            _ => Err(NoMessage::Unknown),
        }
    }
}

impl fmt::Display for FromEither {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ping => write!(f, "ping"),
            Self::Bye => write!(f, "bye"),
        }
    }
}

impl ErrorWord {
    const ALL: [Self; 6] =
        [Self::Protocol, Self::Version, Self::Code, Self::Name, Self::Seat, Self::Refused];

    fn as_str(self) -> &'static str {
        match self {
            Self::Protocol => "protocol",
            Self::Version => "version",
            Self::Code => "code",
            Self::Name => "name",
            Self::Seat => "seat",
            Self::Refused => "refused",
        }
    }
}

impl Hello {
    /// Anything else gets the word and the text of an error.
    pub fn parse(message: &str) -> Result<Self, (ErrorWord, &'static str)> {
        let (word, rest) = first_word(message);
        let (guest, rest) = first_word(rest);
        let (retries, name) = first_word(rest);
        let ("guest", Ok(guest), Ok(retries)) = (word, guest.parse(), retries.parse()) else {
            return Err((ErrorWord::Protocol, "the first message is guest ID TRY NAME"));
        };
        let name = Name::parse(name).map_err(|_| (ErrorWord::Name, "that name is not allowed"))?;
        Ok(Self { attempt: Attempt { guest, retries }, name })
    }
}

impl fmt::Display for Hello {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Attempt { guest, retries } = self.attempt;
        write!(f, "guest {guest} {retries} {}", self.name.as_ref().map_or("", Name::as_str))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_matches(' ');
    text.split_once(' ').unwrap_or((text, ""))
}

fn parse_cell(text: &str) -> Option<Cell> {
    command::parse_cell(text, Rules::with_size(Rules::MAX)?, Order::RowFirst).ok()
}

fn parse_game(text: &str) -> Option<FromHost> {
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
    Some(FromHost::Game(mark, round))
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

fn parse_error(text: &str) -> FromHost {
    let (word, text) = first_word(text);
    let known = ErrorWord::ALL.into_iter().find(|known| known.as_str() == word);
    FromHost::Error(known.unwrap_or(ErrorWord::Refused), printable(text))
}

/// The other side's text in plain ASCII, so that nothing in it can act on a terminal.
fn printable(text: &str) -> String {
    let visible = text.chars().filter(|character| !character.is_control());
    let ascii = visible.map(|character| if character.is_ascii() { character } else { '?' });
    ascii.take(TEXT_LIMIT).collect::<String>().trim().to_owned()
}
