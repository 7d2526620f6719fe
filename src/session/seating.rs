//! Who has the guest's seat. A person's join always takes it, and a retry gets back only its own.

use super::Presence;
use crate::net::protocol::{Attempt, Message};

/// What becomes of a connection that has given the right code.
pub enum Admission {
    Seated,
    /// When a stalled tunnel clears, the tries that a guest gave up on arrive with its latest, in
    /// any order.
    Stale,
    /// It is a retry, and someone else has joined since.
    Displaced,
}

/// What is known of someone who has joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Joiner {
    /// It has sent nothing but `join`: a person at netcat, or the first half of a retry.
    Silent,
    /// It has sent other lines, but not the optional `guest`, so only a retry will say who it is.
    Nameless,
    Known(Attempt),
}

/// Everyone who has joined. The last of them has the seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating(Vec<Joiner>);

impl Seating {
    pub fn admit(&mut self, attempt: Option<Attempt>, presence: Presence) -> Admission {
        if let Some(retry) = attempt.filter(|attempt| attempt.is_retry()) {
            match self.judge(retry, presence) {
                Admission::Seated => self.0.pop(),
                refused => return refused,
            };
        }
        self.0.push(attempt.map_or(Joiner::Silent, Joiner::Known));
        Admission::Seated
    }

    /// Takes note of a line from whoever has the seat.
    pub fn hear(&mut self, message: &Message) {
        if let Some(seated @ Joiner::Silent) = self.0.last_mut() {
            *seated = match *message {
                Message::Attempt(late) => Joiner::Known(late),
                _ => Joiner::Nameless,
            };
        }
    }

    /// A connection that breaks before its second line has no claim to the seat.
    pub fn lose(&mut self) {
        self.0.pop_if(|seated| *seated == Joiner::Silent);
    }

    fn judge(&self, retry: Attempt, presence: Presence) -> Admission {
        let Some((&seated, earlier)) = self.0.split_last() else { return Admission::Seated };
        if let Joiner::Known(latest) = seated {
            return if latest.guest != retry.guest {
                Admission::Displaced
            } else if latest.number > retry.number {
                Admission::Stale
            } else {
                Admission::Seated
            };
        }
        // Whoever has the seat has not said who they are, so this may be them.
        let is_from = |joiner: &Joiner| match joiner {
            Joiner::Known(known) => known.guest == retry.guest,
            // One who is still connected has no cause to retry.
            Joiner::Silent | Joiner::Nameless => presence == Presence::Here,
        };
        if earlier.iter().any(is_from) { Admission::Displaced } else { Admission::Seated }
    }
}
