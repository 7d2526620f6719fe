//! Every sentence shown to a player, in ASCII but for names.
//!
//! Scripts match on phrases such as "Move Accepted". Each stands near the start of its sentence,
//! where no window wraps it, and a status message fits two rows of the narrowest window.

mod advice;
mod fit;
mod help;
mod notices;
mod transcript;

pub use advice::THINKING;
pub use fit::{width, wrap};
pub use transcript::Prompt;

use crate::engine::Level;
use crate::game::Game;
use crate::rules::{Cell, Mark, Move, Outcome};

pub const TITLE: &str = "Tic Tac Toe";
pub const GAME_OVER: &str = "Game Over";
pub const OFFER: &str = "Want to play again?";
pub const OFF_BOARD: &str = "off the board";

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
}

impl<'a> Words<'a> {
    pub fn new(game: &'a Game, voice: Voice) -> Self {
        Self { game, voice }
    }

    pub fn player(self, mark: Mark) -> String {
        match &self.game.player(mark).name {
            Some(name) => name.clone(),
            None => format!("Player {}", self.game.seat_of(mark).number()),
        }
    }

    /// A player with their mark.
    pub fn side(self, mark: Mark) -> String {
        match self.voice {
            Voice::Spoken => format!("{}, {mark}", self.player(mark)),
            _ => format!("{} ({mark})", self.player(mark)),
        }
    }

    pub fn goal(self) -> String {
        format!("{} in a row", self.game.setup().rules.win())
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
        let (mark, cell) = (played.mark(), self.cell(played.cell));
        self.written_or_spoken(format!("{mark}'s {cell}"), format!("{mark}'s move at {cell}"))
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(mark) => format!("{} has won the game", self.player(mark)),
            Outcome::Draw => "Draw match".into(),
        }
    }

    pub fn ending(self, last: Move) -> String {
        format!("It ended with {}", self.whose(last))
    }

    pub fn nothing_to_analyze(self, outcome: Outcome) -> String {
        format!("The round is over, so there is nothing to analyze: {}", self.outcome(outcome))
    }

    /// The score in brief. If `room` is short it drops the draws, then the computer's level.
    pub fn tally(self, room: usize) -> String {
        let score = self.game.score();
        let [x, o] = [Mark::X, Mark::O].map(|mark| score.wins[self.game.seat_of(mark)]);
        let [x_level, o_level] =
            [Mark::X, Mark::O].map(|mark| match self.game.player(mark).level() {
                Some(on) => format!(" {}", level(on)),
                None => String::new(),
            });
        let wins = format!("X{x_level} {x}  O{o_level} {o}");
        let fuller = [format!("{wins}  Draws {}", score.draws), wins];
        fuller.into_iter().find(|tally| width(tally) <= room).unwrap_or(format!("X {x}  O {o}"))
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
    }
}

pub fn taken(mark: Mark) -> String {
    format!("taken by {mark}")
}

pub fn too_small(room: usize, columns: u16, rows: u16) -> String {
    let notice = "Window too small";
    let notice = if notice.len() <= room { notice } else { "too small" };
    format!("{notice}\nIt needs {columns}x{rows}\nq to give up")
}
