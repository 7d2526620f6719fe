//! What a line means in each phase.

#[cfg(test)]
mod tests;

use std::time::Instant;

use crate::command::{self, Action, Refusal, Topic};
use crate::session::{Machine, Phase, Session};
use crate::text::Voice;

/// How far a line can be taken as meant for the offer of another round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A script means what it says.
    ByAScript,
    /// The offer has overtaken its prompt for a move, and the line may answer either.
    ByAScriptAskedToMove,
    BeforeTheOffer,
    AtTheOffer,
}

impl Typed {
    /// By a person, who may have seen the offer since it was `offered`.
    pub fn at(time: Instant, offered: Option<Instant>) -> Self {
        match offered {
            Some(offered) if time >= offered => Self::AtTheOffer,
            Some(_) | None => Self::BeforeTheOffer,
        }
    }
}

/// `None` for a line that is to be ignored.
pub fn meaning(
    line: &str,
    typed: Typed,
    session: &Session,
    voice: Voice,
) -> Result<Option<Action>, Refusal> {
    let (game, setup) = (session.game(), session.game().setup());
    let in_a_round = command::parse(line, setup.rules, setup.order);
    let at_the_offer = match voice {
        Voice::Spoken => Action::from_spoken_reply(line),
        Voice::Lines | Voice::Screen => Action::from_reply(line),
    };
    match session.phase() {
        Phase::Lobby => match (in_a_round, session.machine()) {
            // A guest has yet to learn what the game is.
            (Ok(action @ Action::QUIT), _) | (Ok(action @ Action::Show(_)), Machine::Host(_)) => {
                Ok(Some(action))
            }
            _ => Err(Refusal::NotStarted),
        },
        Phase::OurMove | Phase::Sending | Phase::ComputersMove | Phase::TheirMove => {
            in_a_round.map(Some)
        }
        Phase::Offer => {
            let is_a_late_move =
                game.was_ended_by_another() && command::reads_as_a_move(line, setup.rules);
            let may_decline = match typed {
                Typed::ByAScript => true,
                Typed::BeforeTheOffer => false,
                Typed::ByAScriptAskedToMove | Typed::AtTheOffer => !is_a_late_move,
            };
            Ok(if may_decline { at_the_offer.or(Some(Action::QUIT)) } else { at_the_offer })
        }
        // Once we have said yes, no stray line takes that back.
        Phase::Waiting => Ok(at_the_offer.filter(|action| {
            matches!(*action, Action::QUIT | Action::Show(Topic::Help | Topic::Board))
        })),
        Phase::Ended => Ok(None),
    }
}
