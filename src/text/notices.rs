//! What a player is told after acting.

use super::{TITLE, Words, network};
use crate::command::Refusal;
use crate::game::{Controller, Notice, Starter};
use crate::rules::{Cell, Mark};

pub(super) const ACCEPTED: &str = "Move Accepted";

impl Words<'_> {
    /// The ways to put a notice, from the fullest to the shortest. Most have one.
    pub fn notice(self, notice: &Notice) -> Vec<String> {
        let sentence = match *notice {
            Notice::Welcome => {
                format!("Welcome to {TITLE}\nEnter {}, like 1{}3", self.pattern(), self.comma())
            }
            Notice::NewRound => match self.game.setup().starter {
                Starter::PlayerOne => "New round: X starts".into(),
                Starter::InTurn => format!("New round: {} is X and starts", self.player(Mark::X)),
            },
            Notice::Accepted(played) => format!("{ACCEPTED}: {}", self.plays(played)),
            Notice::ComputerPlayed(played, on) => {
                format!("Computer ({}): {}", on.name(), self.plays(played))
            }
            Notice::RemotePlayed(played) => {
                format!("{}: {}", self.player(played.mark()), self.plays(played))
            }
            Notice::Agreed(Controller::Remote) => {
                format!("{} wants another round", self.other_player())
            }
            Notice::Agreed(_) => self.waiting(),
            Notice::Sent => "Sending it to the host".into(),
            Notice::Reconnected => "Connected again".into(),
            Notice::HostRefused(ref text) => {
                return vec![format!("The host refused: {text}"), "The host refused that".into()];
            }
            Notice::Help | Notice::Board | Notice::Left => return Vec::new(),
            Notice::Hint => return self.hint(),
            Notice::Retrying(played) => format!("Back before {}: try again", self.whose(played)),
            Notice::Undone(played) => format!("Took back {}", self.whose(played)),
            Notice::Redone(played) => format!("Put back {}", self.whose(played)),
            Notice::PlayedOut => "The rest is played out".into(),
            Notice::PlayOutUndone => "Took back the playing out".into(),
            Notice::Refused(refusal) => self.refusal(refusal),
        };
        vec![sentence]
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        let not_two = self.written_or_spoken("Too many/few inputs", "Too many or few inputs");
        match refusal {
            Refusal::LineTooLong { bytes } => {
                format!("That is too long: a line holds {bytes} bytes")
            }
            Refusal::BoxFull { characters } => {
                format!("That is too long: the box holds {characters} characters")
            }
            Refusal::NotTwoInputs { meant } => format!("{not_two}: {}", self.correction(meant)),
            Refusal::WordForQuit => format!("{not_two}: to give up, enter q"),
            Refusal::NotNumerical { meant } => {
                format!("That is not numerical: {}", self.correction(meant))
            }
            Refusal::OutOfRange => {
                let size = self.game.setup().rules.size();
                format!("That is out of range: use numbers from 1 to {size}")
            }
            Refusal::Taken(cell, mark) => {
                let the_cell = self.written_or_spoken("Cell", "The cell at");
                format!("{the_cell} {} is already taken by {}", self.cell(cell), self.side(mark))
            }
            Refusal::RoundOver => "The round is already over".into(),
            Refusal::RoundNotOver => "The round is not over yet".into(),
            Refusal::RoundNotDead => "Not a draw yet: a line can still be made".into(),
            Refusal::BoardTooSmall => "Only a board larger than 3 by 3 can be played out".into(),
            Refusal::OutOfTurn => "Refused: it was not your turn".into(),
            Refusal::OffOverTheNetwork => network::OFF.into(),
            Refusal::NothingToUndo => "Nothing to undo".into(),
            Refusal::NothingToRedo => "Nothing to redo".into(),
            Refusal::NothingToRetry => "Nothing to try again".into(),
        }
    }

    fn correction(self, meant: Option<Cell>) -> String {
        match meant {
            Some(cell) => format!("did you mean {}?", self.typed(cell)),
            None => format!("enter two numbers, as {}", self.pattern()),
        }
    }
}
