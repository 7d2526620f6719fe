//! The sentences shown to a player, in ASCII but for names. Only what is said of a key stands
//! elsewhere, in its row of the table of keys.
//!
//! Any may be reworded, but for `script::PHRASES` and the signs under COMPATIBILITY in the man page.
//! A notice, or its short form, fits two rows of 30 columns.

mod best_play;
mod board;
mod danger;
mod double;
mod farewell;
mod fit;
mod help;
mod hint;
pub mod network;
pub mod new_game;
mod notices;
mod players;
mod review;
mod rule;
pub mod screen;
mod step;
mod tactic;
#[cfg(test)]
mod tests;
mod transcript;
pub mod usage;
mod why;

pub use farewell::Farewell;
pub use fit::{Room, Wording, end_of, width, wrap};
pub use help::{HelpLine, Page};
pub use hint::THINKING;
pub use players::{name_fault, seat};
pub use transcript::Prompt;

use crate::game::{Controller, Game, Name};
use crate::rules::{Cell, Move, Outcome};

pub const TITLE: &str = "Tic Tac Toe";
pub const GAME_OVER: &str = "Game Over";
pub const OFFER: &str = "Want to play again?";

/// Text from outside, with its control characters spelled out so that no terminal obeys them.
pub fn without_controls(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Screen,
    Lines,
    /// For a speech synthesiser, which skips symbols: only words, digits and sentence punctuation.
    Spoken,
}

/// What there is to say about a game, in one voice.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    game: &'a Game,
    voice: Voice,
    /// A name that takes more columns is cut short with the ellipsis.
    name_room: usize,
    ellipsis: &'static str,
    /// Whether the coach calls a player by their name, where they have one, or by their mark.
    uses_names: bool,
}

impl<'a> Words<'a> {
    pub fn new(game: &'a Game, voice: Voice) -> Self {
        // A name's limit counts joined letters as one, so it can be wider as it is drawn.
        let name_room = if voice == Voice::Screen { Name::MOST_COLUMNS } else { Name::MOST_BYTES };
        Self { game, voice, name_room, ellipsis: "...", uses_names: true }
    }

    pub fn with_ellipsis(self, ellipsis: &'static str) -> Self {
        Self { ellipsis, ..self }
    }

    fn by_marks(self) -> Self {
        Self { uses_names: false, ..self }
    }

    pub fn goal(self) -> String {
        format!("{} in a row", self.game.setup().rules.win())
    }

    pub fn what_wins(self) -> String {
        format!("{} wins", self.goal())
    }

    pub fn axes(self) -> [&'static str; 2] {
        self.game.setup().order.arrange(["row", "column"])
    }

    /// The shape of a move: `row,column`.
    pub fn pattern(self) -> String {
        self.axes().join(self.comma())
    }

    pub fn cell(self, cell: Cell) -> String {
        match self.voice {
            Voice::Spoken => self.spelled_out(cell),
            _ => self.typed(cell),
        }
    }

    pub fn spelled_out(self, cell: Cell) -> String {
        let [first_axis, second_axis] = self.axes();
        let [first, second] = self.game.setup().order.numbers(cell);
        format!("{first_axis} {first}, {second_axis} {second}")
    }

    /// What to type for a cell.
    fn typed(self, cell: Cell) -> String {
        let [first, second] = self.game.setup().order.numbers(cell);
        format!("{first}{}{second}", self.comma())
    }

    fn comma(self) -> &'static str {
        self.written_or_spoken(",", " comma ")
    }

    fn written_or_spoken<T>(self, written: T, spoken: T) -> T {
        if self.voice == Voice::Spoken { spoken } else { written }
    }

    fn plays(self, played: Move) -> String {
        format!("{} plays {}", played.mark(), self.cell(played.cell))
    }

    fn whose(self, played: Move) -> String {
        self.move_of(&played.mark().to_string(), played)
    }

    fn move_of(self, who: &str, played: Move) -> String {
        let cell = self.cell(played.cell);
        self.written_or_spoken(format!("{who}'s {cell}"), format!("{who}'s move at {cell}"))
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(mark) if self.names_are_alike() => {
                format!("{} has won the game as {mark}", self.player(mark))
            }
            Outcome::Win(mark) => format!("{} has won the game", self.player(mark)),
            Outcome::Draw => "Draw match".into(),
        }
    }

    /// For a person who has won at this keyboard.
    pub fn congratulations(self) -> Option<&'static str> {
        match self.game.position().outcome()? {
            Outcome::Win(mark) if self.game.player(mark).controller == Controller::Keyboard => {
                Some(self.written_or_spoken("Congratulations!", "Congratulations."))
            }
            Outcome::Win(_) | Outcome::Draw => None,
        }
    }

    pub fn dead_round(self) -> Wording {
        let how = match self.voice {
            Voice::Screen => "Press =",
            Voice::Lines => "Enter =",
            Voice::Spoken => "Type draw",
        };
        Wording::new(
            format!("Nobody can win now. {how} to fill the board."),
            format!("Nobody can win now. {how}."),
        )
    }

    pub fn nothing_to_analyze(self, outcome: Outcome) -> String {
        format!("The round is over, so there is nothing to analyze: {}", self.outcome(outcome))
    }
}
