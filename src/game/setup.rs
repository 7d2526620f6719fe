//! What stays the same over all rounds.

use super::{PerSeat, Player, Seat};
use crate::command::Order;
use crate::rules::Rules;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub order: Order,
    pub players: PerSeat<Player>,
    pub starter: Starter,
    pub seed: Seed,
}

impl Setup {
    pub fn has_people(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.players[seat].level().is_none())
    }

    pub fn has_a_computer(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.players[seat].level().is_some())
    }

    pub fn change_to(&self, new: &Self) -> Change {
        let controllers = |setup: &Self| Seat::BOTH.map(|seat| setup.players[seat].controller);
        if self.rules != new.rules || controllers(self) != controllers(new) {
            Change::NewMatch
        } else if self.starter != new.starter {
            Change::NewRound
        } else if self.players != new.players {
            Change::Rename
        } else {
            Change::Restart
        }
    }
}

/// What comes of going on under another setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The setup is the same, so the round starts again. Its moves can be redone.
    Restart,
    /// Play goes on.
    Rename,
    NewRound,
    /// The score starts again too.
    NewMatch,
}

/// Who is X, and so moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Starter {
    #[default]
    PlayerOne,
    InTurn,
}

impl Starter {
    pub fn seat_after(self, rounds: u64) -> Seat {
        if self == Self::InTurn && rounds % 2 == 1 { Seat::Two } else { Seat::One }
    }
}

/// Where the computer's choices come from. Only one that was given goes into a resume command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    Given(u64),
    Random(u64),
}

impl Seed {
    /// A seed for one turn alone, so that no undo or cancelled search changes later ones.
    pub fn for_turn(self, earlier_rounds: u64, earlier_moves: usize) -> u64 {
        let (Self::Given(seed) | Self::Random(seed)) = self;
        let turn = earlier_rounds << 8 | earlier_moves as u64;
        fastrand::Rng::with_seed(seed).u64(..) ^ turn
    }
}

impl Default for Seed {
    fn default() -> Self {
        Self::Random(0)
    }
}
