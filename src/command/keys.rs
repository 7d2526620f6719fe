//! The one table of keys. The parser, the footer, help and the test of the manuals all read it.

use std::fmt;

use super::{Command, to_ascii};

#[derive(Clone, Copy, Debug)]
pub struct Binding {
    /// What is pressed on the full screen. A symbol is also a line of its own in line mode.
    pub press: Option<Press>,
    /// What may be typed instead, in any letter case.
    pub word: Option<&'static str>,
    pub action: Action,
    /// Where the key has this meaning, unless that is everywhere. The game may still refuse it.
    pub only_at: Option<Stage>,
    /// In the footer.
    pub tip: &'static str,
    /// A narrow footer drops the others first.
    pub is_vital: bool,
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

/// All but a command only work the input box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Give(Command),
    Choose,
    Submit,
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Round,
    /// The offer of another round.
    Offer,
}

/// In the order of the footer and of help.
pub const KEYS: &[Binding] = &[
    key(
        Press::Arrows,
        Action::Choose,
        "choose",
        "choose a cell for Enter or Space to play, or just click one",
    )
    .only_at(Stage::Round),
    key(Press::Enter, Action::Submit, "play", "play the move in the box")
        .only_at(Stage::Round)
        .vital(),
    key(Press::Esc, Action::Clear, "clear", "clear what you have typed").vital(),
    command('<', "undo", Command::Undo, "take back a move")
        .local_only("There is no undo between two machines."),
    command('>', "redo", Command::Redo, "put back a move that you took back")
        .local_only("There is no redo between two machines."),
    command('!', "hint", Command::Hint, "get a hint, and best play if you ask again")
        .only_at(Stage::Round)
        .local_only("There are no hints between two machines."),
    command('!', "hint", Command::SeeWhy, "see why you lost, once a round is over")
        .tip("see why")
        .only_at(Stage::Offer)
        .vital()
        .local_only("There is no trying again between two machines."),
    command('=', "draw", Command::PlayOut, "fill the rest of a larger board once nobody can win"),
    Binding { press: None, ..command(' ', "board", Command::Board, "go over the board again") },
    command('y', "y", Command::NextRound, "play again once a round is over")
        .tip("next round")
        .only_at(Stage::Offer),
    key(
        Press::Tab,
        Action::Give(Command::NewGame),
        "new game",
        "set up a new game: the computer, names, or a larger board",
    )
    .local_only("You cannot set up a new game between two machines."),
    command('?', "help", Command::Help, "get this help").vital(),
    command('q', "q", Command::Quit, "give up, and get a command that brings the game back")
        .tip("give up")
        .vital(),
];

const fn key(press: Press, action: Action, tip: &'static str, help: &'static str) -> Binding {
    Binding {
        press: Some(press),
        word: None,
        action,
        only_at: None,
        tip,
        is_vital: false,
        help,
        local_only: None,
    }
}

const fn command(symbol: char, word: &'static str, gives: Command, help: &'static str) -> Binding {
    Binding { word: Some(word), ..key(Press::Symbol(symbol), Action::Give(gives), word, help) }
}

impl Binding {
    pub fn applies_at(&self, stage: Stage) -> bool {
        self.only_at.is_none_or(|only| only == stage)
    }

    const fn tip(self, tip: &'static str) -> Self {
        Self { tip, ..self }
    }

    const fn only_at(self, stage: Stage) -> Self {
        Self { only_at: Some(stage), ..self }
    }

    const fn vital(self) -> Self {
        Self { is_vital: true, ..self }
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
