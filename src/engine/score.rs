//! The search's measure of a position, for the side to move.

use std::ops::Neg;

use super::Worth;

/// Estimates lie near zero, and proved results far beyond them. A win is told by the cells that
/// it leaves free, so a sooner one is greater and its score is the same from any earlier position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

impl Score {
    pub const DRAW: Self = Self(0);
    pub const MAX: Self = Self(i32::MAX);
    /// Above every estimate, and below every win.
    pub const DECISIVE: Self = Self(1 << 20);
    const FULL_BOARD_WIN: i32 = 2 << 20;

    pub fn estimate(advantage: i32) -> Self {
        Self(advantage)
    }

    /// A win that is `marks` away from a position with `free` cells.
    pub fn win(free: usize, marks: u8) -> Self {
        Self(Self::FULL_BOARD_WIN + free as i32 - i32::from(marks))
    }

    pub fn is_loss(self) -> bool {
        self < -Self::DECISIVE
    }

    /// The win or loss that this stands for, seen from a position with `free` cells.
    pub fn decided(self, free: usize) -> Option<Worth> {
        let marks = (Self::FULL_BOARD_WIN + free as i32 - self.0.abs()) as u8;
        let win = (self > Self::DECISIVE).then_some(Worth::Win(marks));
        win.or(self.is_loss().then_some(Worth::Loss(marks)))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
