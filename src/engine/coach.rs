//! What a learner is told: a hint and best play in a round, and a review after it.
//!
//! The searches say which moves are good. The coach only says why, in terms that can be seen on
//! the board: on 3×3 by one of nine rules, and elsewhere by a tactic that is made of them.

mod best_play;
mod deed;
mod double;
mod hint;
mod review;
mod rule;
mod second_look;
mod story;
mod tactic;
#[cfg(test)]
mod tests;

pub use best_play::best_play;
pub use deed::{Aside, Chance, Deed, MissedBlock, Threats};
pub use double::{Double, Prong};
pub use hint::{Danger, Hint, Others};
pub use review::{Mistake, Review, Verdict};
pub use rule::{Place, Rule};
pub use story::{Step, Story};
pub use tactic::{Fork, Tactic, Track};

use super::Worth;
use crate::rules::{Cell, Cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Rule(Rule),
    Tactic(Tactic),
}

fn cells_worth(rated: &[(Cell, Worth)], worth: Worth) -> Cells {
    rated.iter().filter(|&&(_, other)| other == worth).map(|&(cell, _)| cell).collect()
}

fn worth_of(rated: &[(Cell, Worth)], cell: Cell) -> Option<Worth> {
    rated.iter().find(|&&(other, _)| other == cell).map(|&(_, worth)| worth)
}
