//! The host keeps the game, and tells the guest of each change.

use std::mem;

use super::seating::Seating;
use crate::command::{Command, Refusal};
use crate::game::{Controller, Game, Name, Notice, PerSeat};
use crate::net::Invitation;
use crate::net::protocol::{Match, Message};
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    pub invitation: Invitation,
    pub seating: Seating,
    /// The lines that say how the game stands. Each goes out again whenever it would differ.
    told: Vec<Message>,
    outgoing: Vec<Message>,
}

impl Host {
    pub fn new(invitation: Invitation) -> Self {
        Self { invitation, seating: Seating::default(), told: Vec::new(), outgoing: Vec::new() }
    }

    pub fn seat(&mut self, game: &mut Game, name: Option<Name>) {
        let guest = game.seat_of(guest_mark(game));
        game.reseat(guest, name);
        let setup = game.setup();
        let details = Match {
            guest,
            earlier_rounds: game.earlier_rounds(),
            starter: setup.starter,
            names: PerSeat::from_fn(|seat| setup.players[seat].name.clone()),
        };
        self.told = vec![game_line(game)];
        // A guest may ignore a line with a name that it would refuse, so a plainer one leads.
        let names = PerSeat::from_fn(|seat| details.names[seat].as_ref().map(Name::plainer));
        let plainer = Match { names, ..details };
        // A first ping at once lets the guest notice a link that breaks before the next.
        self.outgoing =
            vec![game_line(game), Message::Match(plainer), Message::Match(details), Message::Ping];
        self.outgoing.dedup();
    }

    pub fn hear(&mut self, game: &mut Game, message: Message) -> Vec<Notice> {
        self.seating.hear(&message);
        let result = match message {
            Message::Move(cell) => game.obey(Controller::Remote, Command::Play(cell)),
            Message::ImpossibleMove => Err(Refusal::OutOfRange),
            Message::Draw => game.obey(Controller::Remote, Command::PlayOut),
            Message::Again if game.is_over() && game.has_agreed(Controller::Remote) => {
                return Vec::new();
            }
            Message::Again => game.obey(Controller::Remote, Command::NextRound),
            _ => return Vec::new(),
        };
        match result {
            Ok(notice) => vec![notice],
            Err(refusal) => {
                self.outgoing.push(Message::Error(error_text(refusal).into()));
                Vec::new()
            }
        }
    }

    pub fn take_outgoing(&mut self, game: &Game) -> Vec<Message> {
        let mut standing = vec![game_line(game)];
        if game.is_over() && game.has_agreed(Controller::Keyboard) {
            standing.push(Message::Ready);
        }
        self.outgoing.extend(standing.iter().filter(|line| !self.told.contains(line)).cloned());
        self.told = standing;
        mem::take(&mut self.outgoing)
    }
}

fn guest_mark(game: &Game) -> Mark {
    game.remote_mark().unwrap_or(Mark::O)
}

fn game_line(game: &Game) -> Message {
    Message::Game(guest_mark(game), game.round().clone())
}

/// Bots may match on these, so they do not come from `text`.
fn error_text(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::OutOfTurn => "not your turn",
        Refusal::Taken(..) => "already taken",
        Refusal::RoundOver => "the round is over",
        Refusal::RoundNotOver => "the round is not over",
        Refusal::RoundNotDead | Refusal::BoardTooSmall => "this round cannot be played out",
        _ => "out of range: a move is ROW,COLUMN on the board",
    }
}
