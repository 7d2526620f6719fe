//! A game as this keyboard takes part in it: locally, as the host, or as the guest.
//!
//! It has no I/O. What was heard comes in as a value, and what is to be sent is taken out as one.

mod guest;
mod host;
#[cfg(test)]
mod tests;

use crate::command::{Command, Refusal};
use crate::game::{Answer, Controller, Game, Notice, Question};
use crate::net::protocol::Message;
use crate::net::{Address, Failure, Heard, Invitation};
use guest::Guest;
use host::Host;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Role {
    Local,
    Host(Host),
    Guest(Guest),
}

/// Where the other player is. In a local game they are always here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Presence {
    Awaited,
    Here,
    Lost,
    Left,
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub game: Game,
    pub presence: Presence,
    /// Whether the other player has ever been here.
    pub has_begun: bool,
    role: Role,
}

impl Session {
    pub fn local(game: Game) -> Self {
        Self { game, presence: Presence::Here, has_begun: true, role: Role::Local }
    }

    /// One seat of `game` is the remote player's.
    pub fn host(game: Game, invitation: Invitation) -> Self {
        Self::awaiting(game, Role::Host(Host::new(invitation)))
    }

    /// Until the host answers, `game` only holds our name and our order of coordinates.
    pub fn guest(game: Game, address: Address) -> Self {
        Self::awaiting(game, Role::Guest(Guest::new(address)))
    }

    fn awaiting(game: Game, role: Role) -> Self {
        Self { game, presence: Presence::Awaited, has_begun: false, role }
    }

    pub fn is_local(&self) -> bool {
        self.role == Role::Local
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        match &self.role {
            Role::Host(host) => Some(&host.invitation),
            _ => None,
        }
    }

    pub fn host_address(&self) -> Option<&Address> {
        match &self.role {
            Role::Guest(guest) => Some(&guest.address),
            _ => None,
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.presence, Presence::Left | Presence::Failed(_))
    }

    /// Whether play is waiting for this keyboard: for a move, or for an answer to the offer.
    pub fn awaits_keyboard(&self) -> bool {
        let awaits_host = matches!(&self.role, Role::Guest(guest) if guest.awaits_host());
        if !self.has_begun || awaits_host {
            false
        } else if self.game.is_over() {
            self.is_local() || !self.game.has_agreed(Controller::Keyboard)
        } else {
            self.game.to_move() == Some(Controller::Keyboard)
        }
    }

    /// Carries out a command from this keyboard.
    pub fn obey(&mut self, command: Command) -> Result<Notice, Refusal> {
        match &mut self.role {
            _ if !self.has_begun => Err(Refusal::OutOfTurn),
            Role::Guest(guest) => guest.ask(&self.game, command),
            Role::Local | Role::Host(_) => self.game.obey(Controller::Keyboard, command),
        }
    }

    pub fn question(&self) -> Option<Question> {
        if self.has_begun { self.game.question() } else { None }
    }

    pub fn accept(&mut self, question: &Question, answer: Answer) -> Option<Notice> {
        self.game.accept(question, answer)
    }

    /// Takes in what came from the other side, and returns what the player is to be told.
    pub fn hear(&mut self, heard: Heard) -> Vec<Notice> {
        if self.has_ended() {
            return Vec::new();
        }
        let is_greeting = matches!(heard, Heard::Guest(_) | Heard::Host(..));
        let result = match (&mut self.role, heard) {
            (_, Heard::Failed(failure)) => Err(failure),
            (_, Heard::Lost) => return self.go_on_without(Presence::Lost),
            (Role::Guest(guest), Heard::Message(Message::Bye)) if guest.lost_its_seat() => {
                Err(Failure::SeatTaken)
            }
            (_, Heard::Message(Message::Bye)) => return self.go_on_without(Presence::Left),
            (Role::Host(host), Heard::Guest(name)) => Ok(host.seat(&mut self.game, name)),
            (Role::Host(host), Heard::Message(message)) => Ok(host.hear(&mut self.game, message)),
            (Role::Guest(guest), Heard::Host(mark, round, details)) => {
                guest.join(&mut self.game, mark, round, details)
            }
            (Role::Guest(guest), Heard::Message(message)) => guest.hear(&mut self.game, message),
            _ => Ok(Vec::new()),
        };
        match result {
            Ok(notices) if is_greeting => self.greet(notices),
            Ok(notices) => notices,
            Err(failure) => self.go_on_without(Presence::Failed(failure)),
        }
    }

    /// The messages that what has happened since the last call asks for.
    pub fn take_outgoing(&mut self) -> Vec<Message> {
        let messages = match &mut self.role {
            Role::Local => Vec::new(),
            Role::Host(host) => host.take_outgoing(&self.game),
            Role::Guest(guest) => guest.take_outgoing(),
        };
        if self.presence == Presence::Here { messages } else { Vec::new() }
    }

    fn greet(&mut self, missed: Vec<Notice>) -> Vec<Notice> {
        self.presence = Presence::Here;
        if self.has_begun {
            return [vec![Notice::Reconnected], missed].concat();
        }
        self.has_begun = true;
        vec![Notice::Welcome]
    }

    /// The front ends show a presence by themselves, so there is nothing to tell.
    fn go_on_without(&mut self, presence: Presence) -> Vec<Notice> {
        self.presence = presence;
        Vec::new()
    }
}
