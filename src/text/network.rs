//! What there is to say of the other machine.

use std::io::ErrorKind;

use super::Words;
use crate::game::Controller;
use crate::net::protocol::VERSION;
use crate::net::{Address, Denial, Failure, Invitation, Mismatch};
use crate::script;
use crate::session::{Machine, Phase, Presence, Session};

const LOST: &str = "No word from the other machine: connection lost.";

/// A line of what is said while the other player is not here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Absence {
    Sentence(String),
    /// To be copied, so it stands alone.
    Command(String),
}

impl Absence {
    pub fn text(&self) -> &str {
        let (Self::Sentence(text) | Self::Command(text)) = self;
        text
    }
}

pub fn absence(session: &Session) -> Vec<Absence> {
    let say = |sentence: &str| Absence::Sentence(sentence.into());
    let invite = |invitation| {
        vec![say("On the other machine, run:"), Absence::Command(script::join_command(invitation))]
    };
    match (session.machine(), session.presence()) {
        _ if session.phase() == Phase::Ended => Vec::new(),
        (Machine::Local, _) | (_, Presence::Here) => Vec::new(),
        (Machine::Host(host), Presence::Awaited) => {
            let mut lines = invite(&host.invitation);
            lines.push(say("Waiting for someone to join."));
            lines.extend(other_addresses(&host.invitation).map(Absence::Sentence));
            lines
        }
        (Machine::Host(host), Presence::Lost) => {
            [vec![say(LOST)], invite(&host.invitation)].concat()
        }
        (Machine::Guest(guest), Presence::Awaited) => {
            vec![say(&format!("Connecting to {}.", guest.address))]
        }
        (Machine::Guest(_), Presence::Lost) => {
            vec![say(LOST), say("The game will try to get back in for a minute.")]
        }
    }
}

fn other_addresses(invitation: &Invitation) -> Option<String> {
    let others: Vec<_> = invitation.others.iter().map(|address| address.to_string()).collect();
    if invitation.likeliest.ip().is_loopback() {
        Some("That is a loopback address, so only this machine or a tunnel can join.".into())
    } else if others.is_empty() {
        None
    } else {
        Some(format!("This machine's other addresses: {}", others.join(", ")))
    }
}

/// Why a guest's game has failed, if it has.
pub fn failure(session: &Session) -> Option<String> {
    let (Some(failure), Machine::Guest(guest)) = (session.failure(), session.machine()) else {
        return None;
    };
    Some(cause(failure, &guest.address, session.presence()))
}

fn cause(failure: &Failure, address: &Address, presence: Presence) -> String {
    match failure {
        Failure::UnknownName => format!("unknown name: cannot find {}", address.host),
        Failure::NobodyThere(ErrorKind::ConnectionRefused) => {
            format!("nobody there: nothing is listening at {address}")
        }
        Failure::NobodyThere(cause) => format!("nobody there: cannot reach {address} ({cause})"),
        Failure::NoAnswer => format!("no answer from {address}: nobody there, or not this game"),
        Failure::Mismatch(Mismatch::Protocol) => {
            format!("what answers at {address} is not this game")
        }
        Failure::Mismatch(Mismatch::Version(theirs)) => {
            let advice = if *theirs < VERSION {
                "the host's is older, so ask them to update it"
            } else {
                "yours is older, so update it"
            };
            format!("{address} runs another version of the game: {advice}")
        }
        Failure::Mismatch(Mismatch::Code) => format!("wrong code for the game at {address}"),
        Failure::CutShort => format!("the link to {address} broke while joining"),
        Failure::Denied(Denial::SeatTaken) if presence == Presence::Awaited => {
            "someone is already playing with this host\n\
             If that is you, and your link has broken, the seat is free within 15 seconds."
                .into()
        }
        Failure::Denied(Denial::SeatTaken) => {
            "your seat has gone: someone else joined while your link was broken".into()
        }
        Failure::Denied(Denial::HostLeft) => "the host has left".into(),
        Failure::Denied(Denial::ImpossibleGame) => "the host sent an impossible game".into(),
        Failure::Denied(Denial::Other(text)) => format!("the host refused: {text}"),
        Failure::GaveUp(last) => {
            let last = cause(last, address, presence);
            format!("connection lost, and the host did not come back in a minute\nLast try: {last}")
        }
    }
}

impl Words<'_> {
    pub(super) fn other_player(self) -> String {
        self.game.remote_mark().map(|theirs| self.told_apart(theirs)).unwrap_or_default()
    }

    pub fn your_turn(self) -> String {
        format!("Your turn: {}", self.pattern())
    }

    pub fn their_turn(self) -> String {
        let ours = self.game.position().turn().other();
        match self.game.player(ours).controller {
            Controller::Keyboard => format!("Their turn. You are {ours}."),
            _ => "Their turn".into(),
        }
    }

    pub fn waiting(self) -> String {
        format!("Waiting for {}", self.other_player())
    }

    pub fn wants_another_round(self) -> String {
        format!("{} wants another round", self.other_player())
    }

    pub(super) fn has_left(self) -> String {
        format!("{} has left", self.other_player())
    }
}
