//! How the rounds so far ended.

use super::{PerSeat, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: PerSeat<u64>,
    pub draws: u64,
}

impl Score {
    pub fn rounds(self) -> u64 {
        self.wins.one + self.wins.two + self.draws
    }

    /// The score after one more round, which is a draw if it has no winner.
    pub fn after_round(mut self, winner: Option<Seat>) -> Self {
        match winner {
            Some(seat) => self.wins[seat] += 1,
            None => self.draws += 1,
        }
        self
    }
}
