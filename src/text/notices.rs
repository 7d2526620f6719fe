//! What a player is told after acting.

use super::{TITLE, Voice, Wording, Words};
use crate::command::Refusal;
use crate::game::{Controller, Notice, Starter};
use crate::rules::{Cell, Mark};

pub(super) const ACCEPTED: &str = "Move Accepted";

impl Words<'_> {
    pub fn notice(self, notice: &Notice) -> Wording {
        let sentence = match *notice {
            Notice::Welcome => format!("Welcome to {TITLE}"),
            Notice::Hint => return self.hint(),
            Notice::BestPlay => return self.best_play(),
            Notice::Refused(refusal) => return self.refusal(refusal),
            Notice::HostRefused(ref text) => {
                return Wording::new(format!("The host refused: {text}"), "The host refused that.");
            }
            Notice::NewRound => match self.game.setup().starter {
                Starter::PlayerOne => "New round. X starts.".into(),
                Starter::InTurn => format!("New round. {} is X.", self.player(Mark::X)),
            },
            Notice::Accepted(played) => format!("{ACCEPTED}: {}", self.plays(played)),
            Notice::Played(played) => self.plays(played),
            Notice::Agreed(Controller::Remote) => self.wants_another_round(),
            Notice::Agreed(_) => self.waiting(),
            Notice::Sent => "Sending your move...".into(),
            Notice::Joined(mark) => {
                let who = self.told_apart(mark);
                return Wording::new(
                    format!("{who} has joined"),
                    format!("{} joined", self.player(mark)),
                );
            }
            Notice::Reconnected => "You are connected again.".into(),
            Notice::Retrying(mistake) => return self.retrying(mistake),
            Notice::Retried(better) => self.retried(better),
            Notice::Undone(played, None) => format!("Took back {}.", self.whose(played)),
            Notice::Undone(played, Some(_)) => {
                let yours = self.cell(played.cell);
                format!("Took back your move at {yours}, and the computer's reply.")
            }
            Notice::Redone(played, None) => format!("Put back {}.", self.whose(played)),
            Notice::Redone(played, Some(reply)) => {
                let [yours, theirs] = [played, reply].map(|it| self.cell(it.cell));
                format!("Put back your move at {yours}, and the computer's at {theirs}.")
            }
            Notice::Restarted => "The round starts again. Press > to put a move back.".into(),
            Notice::PlayedOut => "The rest of the board is filled in.".into(),
            Notice::PlayOutUndone => "Took back the moves that filled the board.".into(),
            Notice::Left(Controller::Remote) => self.has_left(),
            Notice::Left(_) => "Thank you for playing".into(),
        };
        sentence.into()
    }

    /// What follows a notice where there is room.
    pub fn advice(self, notice: &Notice) -> Option<Wording> {
        match notice {
            Notice::Welcome => self.how_to_move(),
            Notice::Hint => self.ask_again().map(Wording::from),
            // Line mode has just printed the review.
            Notice::Retrying(mistake) if self.voice == Voice::Screen => Some(self.better(*mistake)),
            _ => None,
        }
    }

    fn how_to_move(self) -> Option<Wording> {
        if !self.game.has_a_person_here() {
            return None;
        }
        let ([first, second], example) = (self.axes(), self.example());
        Some(Wording::new(
            format!("Type the {first} and the {second}, like {example}, and press Enter."),
            format!("Type {}, like {example}", self.pattern()),
        ))
    }

    fn example(self) -> String {
        format!("1{}3", self.comma())
    }

    pub fn refusal(self, refusal: Refusal) -> Wording {
        let not_two = self.written_or_spoken("Too many/few inputs.", "Too many or few inputs.");
        let sentence = match refusal {
            Refusal::Empty if self.voice == Voice::Screen => {
                let example = self.example();
                return Wording::new(
                    format!(
                        "{not_two} Type a move, like {example}, or choose a cell with the arrows."
                    ),
                    format!("{not_two} Type a move, or use the arrows."),
                );
            }
            Refusal::Empty => return self.correction(not_two, None),
            Refusal::NotTwoInputs { meant } => return self.correction(not_two, meant),
            Refusal::NotNumerical { meant } => {
                return self.correction("That is not numerical.", meant);
            }
            Refusal::WordForQuit => format!("{not_two} To give up, type q."),
            Refusal::LineTooLong { bytes } => {
                format!("That is too long. You can type {bytes} bytes at most.")
            }
            Refusal::BoxFull { characters } => {
                format!("That is too long. The box holds {characters} characters.")
            }
            Refusal::OutOfRange => {
                let size = self.game.setup().rules.size();
                format!("That is out of range. Use numbers from 1 to {size}.")
            }
            Refusal::Taken(cell, mark) => {
                let the_cell = self.written_or_spoken("Cell", "The cell at");
                format!("{the_cell} {} is already taken by {}.", self.cell(cell), self.side(mark))
            }
            Refusal::RoundOver => "The round is already over.".into(),
            Refusal::RoundNotOver => "The round is not over yet.".into(),
            Refusal::RoundNotDead => "Not every line is blocked yet, so keep playing.".into(),
            Refusal::BoardTooSmall => {
                "Only a board larger than 3 by 3 can be filled for you.".into()
            }
            Refusal::OutOfTurn => "Sorry, it was not your turn.".into(),
            Refusal::NotStarted => "The game has not started yet. To give up, type q.".into(),
            Refusal::OffOverTheNetwork(why) => return Wording::new(why, "That key is off here."),
            Refusal::NothingToUndo => "There is no move to undo.".into(),
            Refusal::NothingToRedo => "There is no move to redo.".into(),
            Refusal::NothingToRetry => {
                return Wording::new(
                    "The coach found no losing move to show you.",
                    "There is nothing to show.",
                );
            }
        };
        sentence.into()
    }

    fn correction(self, fault: &str, meant: Option<Cell>) -> Wording {
        let [first, second] = self.axes();
        match meant {
            Some(cell) => format!("{fault} Type it as {}.", self.typed(cell)).into(),
            None => Wording::new(
                format!("{fault} Type the {first} and the {second}, like {}.", self.example()),
                format!("{fault} Type {}.", self.pattern()),
            ),
        }
    }
}
