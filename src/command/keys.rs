//! The table of the keys of a round and of the offer after it. The parser, the footer, help and the
//! test of the manuals all read it.

use std::fmt;

use super::Action::{self, Give, Show};
use super::{Command, to_ascii};

#[derive(Clone, Copy, Debug)]
pub struct Binding {
    /// What is pressed on the full screen. A symbol is also a line of its own in line mode.
    pub press: Option<Press>,
    /// What may be typed instead, in any letter case.
    pub word: Option<&'static str>,
    /// A word that is taken too, but never named.
    pub alias: Option<&'static str>,
    /// What spoken mode names instead of that word, and takes as well.
    pub spoken: Option<&'static str>,
    /// A key that has none works the input box.
    pub action: Option<Action>,
    /// Where the key has this meaning, unless that is everywhere. The game may still refuse it.
    pub only_at: Option<Stage>,
    /// In the footer.
    pub tip: &'static str,
    /// A narrow footer drops the lowest first.
    pub rank: u8,
    /// In help, after the key.
    pub help: &'static str,
    /// The refusal between two machines, if it is off there.
    pub local_only: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Symbol(char),
    Arrows,
    Enter,
    Esc,
    Tab,
}

/// What a front end can show, and the game never hears of. No match on it has a wildcard arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The panel that sets up another game.
    NewGame,
    Help,
    Board,
    /// How the round was lost.
    Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Round,
    /// The offer of another round.
    Offer,
}

/// The rank of what a footer drops last.
pub const VITAL: u8 = u8::MAX;

/// In the order of help, and of the footer, where the first three share the place of `=`.
pub const KEYS: &[Binding] = &[
    key(Press::Arrows, "choose", "choose a cell for Enter or Space to play, or just click one")
        .only_at(Stage::Round),
    key(Press::Enter, "play", "play the move in the box").only_at(Stage::Round),
    key(Press::Esc, "clear", "clear what you have typed").only_at(Stage::Round),
    symbol('<', "undo", Give(Command::Undo), "take back a move")
        .rank(2)
        .local_only("There is no undo between two machines."),
    symbol('>', "redo", Give(Command::Redo), "put back a move that you took back")
        .rank(1)
        .local_only("There is no redo between two machines."),
    symbol('!', "hint", Give(Command::Hint), "get a hint, and best play if you ask again")
        .rank(3)
        .only_at(Stage::Round)
        .local_only("There are no hints between two machines."),
    symbol('!', "why", Show(Topic::Why), "see why you lost a round, and try again")
        .alias("hint")
        .spoken("retry")
        .only_at(Stage::Offer)
        .local_only("You cannot see why between two machines."),
    symbol(
        '=',
        "draw",
        Give(Command::PlayOut),
        "fill the rest of a larger board once every line is blocked",
    ),
    Binding { press: None, ..symbol(' ', "board", Show(Topic::Board), "go over the board again") },
    symbol('y', "y", Give(Command::NextRound), "play again once a round is over")
        .spoken("yes")
        .only_at(Stage::Offer),
    key(Press::Tab, "new game", "set up a new game: the computer, names, or a larger board")
        .does(Show(Topic::NewGame))
        .rank(4)
        .local_only("You cannot set up a new game between two machines."),
    symbol('?', "help", Show(Topic::Help), "get this help").rank(VITAL),
    symbol('q', "q", Give(Command::Quit), "give up, and get a command that brings the game back")
        .tip("give up")
        .rank(VITAL),
];

const fn key(press: Press, tip: &'static str, help: &'static str) -> Binding {
    Binding {
        press: Some(press),
        word: None,
        alias: None,
        spoken: None,
        action: None,
        only_at: None,
        tip,
        rank: 0,
        help,
        local_only: None,
    }
}

const fn symbol(symbol: char, word: &'static str, action: Action, help: &'static str) -> Binding {
    Binding { word: Some(word), ..key(Press::Symbol(symbol), word, help).does(action) }
}

impl Binding {
    pub fn applies_at(&self, stage: Stage) -> bool {
        self.only_at.is_none_or(|only| only == stage)
    }

    const fn does(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    const fn tip(self, tip: &'static str) -> Self {
        Self { tip, ..self }
    }

    const fn alias(self, word: &'static str) -> Self {
        Self { alias: Some(word), ..self }
    }

    const fn spoken(self, word: &'static str) -> Self {
        Self { spoken: Some(word), ..self }
    }

    const fn only_at(self, stage: Stage) -> Self {
        Self { only_at: Some(stage), ..self }
    }

    const fn rank(self, rank: u8) -> Self {
        Self { rank, ..self }
    }

    const fn local_only(self, refusal: &'static str) -> Self {
        Self { local_only: Some(refusal), ..self }
    }
}

impl Press {
    /// A symbol counts on any keyboard, and a letter in either case.
    pub fn symbol(typed: char) -> Self {
        Self::Symbol(to_ascii(typed).to_ascii_lowercase())
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Symbol(symbol) => write!(f, "{symbol}"),
            named => write!(f, "{named:?}"),
        }
    }
}
