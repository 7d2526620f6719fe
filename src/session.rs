//! A game as this keyboard takes part in it: locally, as the host, or as the guest.
//!
//! It has no I/O. What was heard comes in as a value, and what is to be sent is taken out as one.

mod guest;
mod host;
#[cfg(test)]
mod tests;

use std::mem;

use crate::command::{Command, Refusal};
use crate::game::{Answer, Controller, Game, Notice, Question, Setup};
use crate::net::protocol::{ErrorWord, FromHost};
use crate::net::{Address, Code, ConnectionId, Failure, Greeting, Heard, Invitation, Outgoing};
use guest::Guest;
use host::{Host, TurnedAway};

const SEAT_TAKEN: &str = "someone is already playing";

/// What the session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The player at the other machine has yet to come.
    Lobby,
    OurMove,
    /// Our move is on its way to the host.
    Sending,
    ComputersMove,
    TheirMove,
    Offer,
    /// We want another round, and the other machine has yet to answer.
    Waiting,
    Ended,
}

impl Phase {
    pub fn is_between_rounds(self) -> bool {
        matches!(self, Self::Offer | Self::Waiting)
    }
}

/// Where the other player is. In a local game they are always here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Awaited,
    Here,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Machine {
    Local,
    Host(Host),
    Guest(Guest),
}

/// What a front end talks to. It hides which machine keeps the game: a front end gives it commands,
/// asks for its [`Phase`], and shows the notices that come back. It must never know how any of that
/// is shown, nor touch a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    game: Game,
    machine: Machine,
    presence: Presence,
    failure: Option<Failure>,
    /// The one that counts. What comes on any other means nothing.
    connection: ConnectionId,
    outgoing: Vec<Outgoing>,
}

impl Session {
    pub fn local(game: Game) -> Self {
        Self::new(game, Machine::Local, Presence::Here)
    }

    /// One seat of `game` is the remote player's.
    pub fn host(game: Game, invitation: Invitation) -> Self {
        Self::new(game, Machine::Host(Host::new(invitation)), Presence::Awaited)
    }

    /// Until the host answers, `game` only holds our name and our order of coordinates.
    pub fn guest(game: Game, address: Address, code: Code) -> Self {
        Self::new(game, Machine::Guest(Guest::new(address, code)), Presence::Awaited)
    }

    fn new(game: Game, machine: Machine, presence: Presence) -> Self {
        let connection = ConnectionId::default();
        Self { game, machine, presence, failure: None, connection, outgoing: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn presence(&self) -> Presence {
        self.presence
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The game to leave with. A guest's own move is in it, even if the host's answer never came,
    /// unless the host has left without it.
    pub fn parting_game(&self) -> Game {
        let host_has_left = self.game.left_by() == Some(Controller::Remote);
        match &self.machine {
            Machine::Guest(guest) if !host_has_left => guest.with_our_move(&self.game),
            Machine::Local | Machine::Host(_) | Machine::Guest(_) => self.game.clone(),
        }
    }

    pub fn phase(&self) -> Phase {
        let game = &self.game;
        if game.left_by().is_some() || self.failure.is_some() {
            return Phase::Ended;
        }
        if self.presence == Presence::Awaited {
            return Phase::Lobby;
        }
        let awaits_host = matches!(&self.machine, Machine::Guest(guest) if guest.awaits_host());
        let awaits_their_yes =
            game.has_agreed(Controller::Keyboard) && !game.has_agreed(Controller::Remote);
        match game.to_move() {
            Some(Controller::Keyboard) if awaits_host => Phase::Sending,
            Some(Controller::Keyboard) => Phase::OurMove,
            Some(Controller::Computer(_)) => Phase::ComputersMove,
            Some(Controller::Remote) => Phase::TheirMove,
            None if awaits_host || awaits_their_yes => Phase::Waiting,
            None => Phase::Offer,
        }
    }

    /// The search that is wanted now.
    pub fn question(&self) -> Option<Question> {
        match self.phase() {
            Phase::Lobby | Phase::Ended => None,
            _ => self.game.question(),
        }
    }

    /// Takes the answer to that search, and returns what the player is to be told.
    pub fn accept(&mut self, question: &Question, answer: Answer) -> Option<Notice> {
        self.game.accept(question, answer)
    }

    /// Only a local game has the panel that calls this.
    pub fn change_setup(&mut self, setup: Setup) -> Option<Notice> {
        self.game.change_setup(setup)
    }

    /// Carries out a command from this keyboard, and returns what the player is to be told.
    pub fn obey(&mut self, command: Command) -> Option<Notice> {
        let result = match &mut self.machine {
            Machine::Guest(guest) => guest.obey(&mut self.game, command),
            Machine::Local | Machine::Host(_) => self.game.obey(Controller::Keyboard, command),
        };
        match result {
            Ok(notice) => Some(notice),
            Err(off @ Refusal::OffOverTheNetwork(_)) => Some(Notice::Refused(off)),
            // At the offer, a command that does not apply is passed over in silence.
            Err(_) if self.game.is_over() => None,
            Err(refusal) => Some(Notice::Refused(refusal)),
        }
    }

    /// Takes in what came from the link, and returns what the player is to be told.
    pub fn hear(&mut self, heard: Heard) -> Vec<Notice> {
        if self.phase() == Phase::Ended {
            return Vec::new();
        }
        let result = match heard {
            Heard::Opened(id, greeting) => self.open(id, *greeting),
            Heard::Text(id, _) | Heard::Bye(id) | Heard::Lost(id) if id != self.connection => {
                Ok(Vec::new())
            }
            Heard::Text(_, text) => self.read(&text),
            Heard::Bye(_) => Ok(Vec::from_iter(self.game.obey(Controller::Remote, Command::Quit))),
            Heard::Lost(_) => {
                self.presence = Presence::Lost;
                Ok(Vec::new())
            }
            Heard::Failed(failure) => Err(failure),
        };
        result.unwrap_or_else(|failure| {
            self.failure = Some(failure);
            Vec::new()
        })
    }

    /// What the link is to do about all that has happened since the last call.
    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        let messages = match &mut self.machine {
            Machine::Local => Vec::new(),
            Machine::Host(host) => {
                host.take_outgoing(&self.game).iter().map(ToString::to_string).collect()
            }
            Machine::Guest(guest) => {
                guest.take_outgoing().iter().map(ToString::to_string).collect()
            }
        };
        if self.presence == Presence::Here {
            self.outgoing
                .extend(messages.into_iter().map(|it| Outgoing::Send(self.connection, it)));
        }
        mem::take(&mut self.outgoing)
    }

    fn open(&mut self, id: ConnectionId, greeting: Greeting) -> Result<Vec<Notice>, Failure> {
        let notices = match (&mut self.machine, greeting) {
            (Machine::Host(host), Greeting::Guest(hello)) => {
                match host.admit(&mut self.game, hello, self.presence) {
                    Ok(notice) => vec![notice],
                    Err(why) => {
                        if let TurnedAway::SeatTaken = why {
                            let error = FromHost::Error(ErrorWord::Seat, SEAT_TAKEN.into());
                            self.outgoing.push(Outgoing::Send(id, error.to_string()));
                        }
                        self.outgoing.push(Outgoing::Close(id));
                        return Ok(Vec::new());
                    }
                }
            }
            (Machine::Guest(guest), Greeting::Host(details, mark, round)) => {
                let missed = guest.join(&mut self.game, details, mark, round)?;
                match self.presence {
                    Presence::Awaited => Vec::new(),
                    Presence::Here | Presence::Lost => [vec![Notice::Reconnected], missed].concat(),
                }
            }
            // Only a listener meets guests, and only a dialler meets a host.
            (Machine::Local | Machine::Guest(_), Greeting::Guest(_))
            | (Machine::Local | Machine::Host(_), Greeting::Host(..)) => return Ok(Vec::new()),
        };
        // A guest can be back before the host has missed it.
        self.outgoing.push(Outgoing::Close(mem::replace(&mut self.connection, id)));
        self.presence = Presence::Here;
        Ok(notices)
    }

    fn read(&mut self, text: &str) -> Result<Vec<Notice>, Failure> {
        match &mut self.machine {
            Machine::Local => Ok(Vec::new()),
            Machine::Host(host) => Ok(Vec::from_iter(host.hear(&mut self.game, text))),
            Machine::Guest(guest) => guest.hear(&mut self.game, text),
        }
    }
}
