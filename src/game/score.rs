//! How the rounds so far ended.

use std::fmt;

use super::{PerSeat, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: PerSeat<u64>,
    pub draws: u64,
}

impl Score {
    /// Each count stops here, so that any score can be shown and can be given to `--score`.
    pub const MOST: u64 = 999_999_999;

    /// Reads a score as it is displayed.
    pub fn parse(text: &str) -> Option<Self> {
        let counts: Vec<_> = text.split('-').map(parse_count).collect::<Option<_>>()?;
        let [one, two, draws] = counts[..] else { return None };
        Some(Self { wins: PerSeat { one, two }, draws })
    }

    pub fn rounds(self) -> u64 {
        self.wins.one + self.wins.two + self.draws
    }

    /// The score after one more round, which is a draw if it has no winner.
    pub fn after_round(mut self, winner: Option<Seat>) -> Self {
        let count = match winner {
            Some(seat) => &mut self.wins[seat],
            None => &mut self.draws,
        };
        *count = Self::MOST.min(*count + 1);
        self
    }
}

/// Player 1's wins, Player 2's, and the draws: `2-1-3`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}-{}", self.wins.one, self.wins.two, self.draws)
    }
}

fn parse_count(text: &str) -> Option<u64> {
    let digits = text.trim();
    match digits.parse() {
        Ok(count @ ..=Score::MOST) if !digits.starts_with('+') => Some(count),
        _ => None,
    }
}
