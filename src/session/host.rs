//! The host keeps the game, decides who has the other seat, and tells them of each change.

use std::mem;

use super::Presence;
use crate::command::{Command, Refusal};
use crate::game::{Controller, Game, Notice, PerSeat};
use crate::net::Invitation;
use crate::net::protocol::{Attempt, ErrorWord, FromGuest, FromHost, Hello, Match, NoMessage};
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    pub invitation: Invitation,
    last_seated: Option<Attempt>,
    /// The messages that say how the game stands. Each goes out again whenever it would differ.
    told: Vec<FromHost>,
    outgoing: Vec<FromHost>,
}

pub enum TurnedAway {
    /// A try that its own guest has since given up on.
    Stale,
    SeatTaken,
}

impl Host {
    pub fn new(invitation: Invitation) -> Self {
        Self { invitation, last_seated: None, told: Vec::new(), outgoing: Vec::new() }
    }

    /// An empty seat goes to any person who joins, and a retry gets back only its own.
    pub fn admit(
        &mut self,
        game: &mut Game,
        Hello { attempt, name }: Hello,
        presence: Presence,
    ) -> Result<Notice, TurnedAway> {
        let notice = match self.last_seated.filter(|last| last.guest == attempt.guest) {
            Some(last) if attempt.retries > last.retries => Notice::Reconnected,
            Some(_) => return Err(TurnedAway::Stale),
            None if attempt.retries == 0 && presence != Presence::Here => {
                Notice::Joined(guest_mark(game))
            }
            None => return Err(TurnedAway::SeatTaken),
        };
        self.last_seated = Some(attempt);
        game.reseat(game.seat_of(guest_mark(game)), name);
        (self.told, self.outgoing) = (Vec::new(), vec![match_message(game)]);
        Ok(notice)
    }

    pub fn hear(&mut self, game: &mut Game, text: &str) -> Option<Notice> {
        let has_agreed = game.is_over() && game.has_agreed(Controller::Remote);
        let command = match FromGuest::parse(text) {
            Ok(FromGuest::Move(cell)) => Ok(Command::Play(cell)),
            Ok(FromGuest::Draw) => Ok(Command::PlayOut),
            Ok(FromGuest::Again) if has_agreed => return None,
            Ok(FromGuest::Again) => Ok(Command::NextRound),
            Err(NoMessage::Impossible) => Err(Refusal::OutOfRange),
            Err(NoMessage::Unknown) => return None,
        };
        let result = command.and_then(|command| game.obey(Controller::Remote, command));
        if let Err(refusal) = result {
            self.outgoing.push(FromHost::Error(ErrorWord::Refused, error_text(refusal).into()));
        }
        result.ok()
    }

    pub fn take_outgoing(&mut self, game: &Game) -> Vec<FromHost> {
        let mut standing = vec![FromHost::Game(guest_mark(game), game.round().clone())];
        if game.is_over() && game.has_agreed(Controller::Keyboard) {
            standing.push(FromHost::Ready);
        }
        self.outgoing.extend(standing.iter().filter(|it| !self.told.contains(it)).cloned());
        self.told = standing;
        mem::take(&mut self.outgoing)
    }
}

fn guest_mark(game: &Game) -> Mark {
    game.remote_mark().unwrap_or(Mark::O)
}

fn match_message(game: &Game) -> FromHost {
    FromHost::Match(Match {
        guest: game.seat_of(guest_mark(game)),
        earlier_rounds: game.earlier_rounds(),
        starter: game.setup().starter,
        names: PerSeat::from_fn(|seat| game.setup().players[seat].name.clone()),
    })
}

/// The host's own sentences use its names and its order of coordinates, so they would not do.
fn error_text(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::OutOfTurn => "not your turn",
        Refusal::Taken(..) => "already taken",
        Refusal::RoundOver => "the round is over",
        Refusal::RoundNotOver => "the round is not over",
        Refusal::RoundNotDead | Refusal::BoardTooSmall => "this round cannot be played out",
        Refusal::OutOfRange => "out of range: a move is ROW,COLUMN on the board",
        // These answer what is typed, or commands that no message gives.
        Refusal::LineTooLong { .. }
        | Refusal::BoxFull { .. }
        | Refusal::Empty
        | Refusal::NotTwoInputs { .. }
        | Refusal::NotNumerical { .. }
        | Refusal::WordForQuit
        | Refusal::NotStarted
        | Refusal::OffOverTheNetwork(_)
        | Refusal::NothingToUndo
        | Refusal::NothingToRedo
        | Refusal::NothingToRetry => "that cannot be done",
    }
}
