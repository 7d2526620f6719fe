//! The host keeps the game, and tells the guest of each change.

use std::mem;

use crate::command::{Command, Refusal};
use crate::game::{Controller, Game, Name, Notice, PerSeat};
use crate::net::Invitation;
use crate::net::protocol::{Attempt, Match, Message};
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    pub invitation: Invitation,
    /// The last `game` line. Another goes out whenever it would differ.
    told: Option<Message>,
    latest_attempt: Option<Attempt>,
    outgoing: Vec<Message>,
}

impl Host {
    pub fn new(invitation: Invitation) -> Self {
        Self { invitation, told: None, latest_attempt: None, outgoing: Vec::new() }
    }

    /// When a stalled tunnel clears, the tries that a guest gave up on arrive with its latest, in
    /// any order. One of them must not take the seat from that.
    pub fn admits(&self, attempt: Option<Attempt>) -> bool {
        match (attempt, self.latest_attempt) {
            (Some(this), Some(latest)) => {
                this.guest != latest.guest || this.number >= latest.number
            }
            _ => true,
        }
    }

    pub fn seat(&mut self, game: &mut Game, name: Option<Name>, attempt: Option<Attempt>) {
        self.latest_attempt = attempt.or(self.latest_attempt);
        let guest = game.seat_of(guest_mark(game));
        game.reseat(guest, name);
        let setup = game.setup();
        let details = Match {
            guest,
            earlier_rounds: game.earlier_rounds(),
            starter: setup.starter,
            names: PerSeat::from_fn(|seat| setup.players[seat].name.clone()),
        };
        self.told = Some(game_line(game));
        // An older guest ignores a line with a name that it would refuse, so a plainer one leads.
        let names = PerSeat::from_fn(|seat| details.names[seat].as_ref().map(Name::plainer));
        let plainer = Match { names, ..details };
        // A first ping at once lets the guest notice a link that breaks before the next.
        self.outgoing =
            vec![game_line(game), Message::Match(plainer), Message::Match(details), Message::Ping];
        self.outgoing.dedup();
    }

    pub fn hear(&mut self, game: &mut Game, message: Message) -> Vec<Notice> {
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
        let line = game_line(game);
        if self.told.as_ref() != Some(&line) {
            self.told = Some(line.clone());
            self.outgoing.push(line);
        }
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
