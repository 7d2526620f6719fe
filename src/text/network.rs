//! What there is to say of the other machine.

use std::io::ErrorKind;

use super::Words;
use crate::game::Controller;
use crate::net::protocol::Rejection;
use crate::net::{Failure, Invitation};
use crate::rules::Mark;
use crate::script;
use crate::session::{Presence, Session};

pub const OFF: &str = "That is off in a game over the network";

/// What is said while the other player is not here. The join command is a line of its own.
pub fn absence(session: &Session) -> Vec<String> {
    let mut lines = Vec::new();
    if session.presence == Presence::Lost {
        lines.push("Network: connection lost.".into());
    }
    match (&session.presence, session.invitation(), session.host_address()) {
        (Presence::Awaited, Some(invitation), _) => {
            lines.extend(invite(invitation));
            lines.extend(other_addresses(invitation));
        }
        (Presence::Lost, Some(invitation), _) => lines.extend(invite(invitation)),
        (Presence::Awaited, _, Some(address)) => lines.push(format!("Connecting to {address}.")),
        (Presence::Lost, ..) => lines.push("Trying again for a minute.".into()),
        _ => {}
    }
    lines
}

fn invite(invitation: &Invitation) -> [String; 2] {
    ["On the other machine, run:".into(), script::join_command(invitation)]
}

fn other_addresses(invitation: &Invitation) -> Option<String> {
    let others: Vec<_> = invitation.others.iter().map(|address| address.to_string()).collect();
    if invitation.likeliest.ip().is_loopback() {
        Some("That is a loopback address: only this machine, or a tunnel to it, can join.".into())
    } else if others.is_empty() {
        None
    } else {
        Some(format!("This machine's other addresses: {}", others.join(", ")))
    }
}

/// Why a guest's game has failed, if it has.
pub fn failure(session: &Session) -> Option<String> {
    let (Presence::Failed(failure), Some(address)) = (&session.presence, session.host_address())
    else {
        return None;
    };
    Some(match failure {
        Failure::UnknownName => format!("unknown name: cannot find {}", address.host),
        Failure::NobodyThere(ErrorKind::ConnectionRefused) => {
            format!("nobody there: nothing is listening at {address}")
        }
        Failure::NobodyThere(cause) => format!("nobody there: cannot reach {address} ({cause})"),
        Failure::NoAnswer => format!("no answer from {address}: nobody there, or not this game"),
        Failure::NotThisGame | Failure::Rejected(Rejection::Protocol) => {
            format!("what answers at {address} is not this game")
        }
        Failure::Rejected(Rejection::Version) => {
            format!("{address} speaks another version of the protocol")
        }
        Failure::Rejected(Rejection::Code) => format!("wrong code for the game at {address}"),
        Failure::Rejected(Rejection::Name) => "the host does not allow that name".into(),
        Failure::Refused(text) => format!("the host refused: {text}"),
        Failure::ImpossibleGame => "the host sent an impossible game".into(),
        Failure::SeatTaken => "another connection has taken over your seat".into(),
        Failure::NeverCameBack => {
            format!("connection lost, and {address} did not come back in a minute")
        }
    })
}

impl Words<'_> {
    /// The marks of this machine's player and of the other's, in a game over the network.
    pub fn our_and_their_mark(self) -> Option<[Mark; 2]> {
        let theirs = self.game.mark_of(self.game.setup().seat_with(Controller::Remote)?);
        Some([theirs.other(), theirs])
    }

    pub(super) fn other_player(self) -> String {
        self.our_and_their_mark().map(|[_, theirs]| self.player(theirs)).unwrap_or_default()
    }

    pub fn your_turn(self) -> String {
        format!("Your turn: {}", self.pattern())
    }

    pub fn their_turn(self, ours: Mark) -> String {
        match self.game.player(ours).controller {
            Controller::Keyboard => format!("Their turn; you are {ours}"),
            _ => "Their turn".into(),
        }
    }

    pub fn waiting(self) -> String {
        format!("Waiting for {}", self.other_player())
    }

    pub fn has_left(self) -> String {
        format!("{} has left", self.other_player())
    }
}
