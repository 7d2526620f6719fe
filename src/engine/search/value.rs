//! The search's measure of a position, for the side to move.

use std::ops::Neg;

use crate::engine::Worth;

/// Estimates lie near zero, and proved results far beyond them. A win is told by the cells that
/// it leaves free, so a sooner one is greater and its value is the same from any earlier position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i32);

impl Value {
    pub const DRAW: Self = Self(0);
    pub const MIN: Self = Self(-i32::MAX);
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

    pub fn is_win(self) -> bool {
        self > Self::DECISIVE
    }

    pub fn is_loss(self) -> bool {
        self < -Self::DECISIVE
    }

    /// The win or loss that this stands for, seen from a position with `free` cells.
    pub fn decided(self, free: usize) -> Option<Worth> {
        let marks = (Self::FULL_BOARD_WIN + free as i32 - self.0.abs()) as u8;
        if self.is_win() {
            Some(Worth::Win(marks))
        } else if self.is_loss() {
            Some(Worth::Loss(marks))
        } else {
            None
        }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// The values that matter to the caller. Of one outside them, a search only finds a bound.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Value,
    pub beta: Value,
}

impl Window {
    pub const FULL: Self = Self { alpha: Value::MIN, beta: Value::MAX };

    /// Without the values that the mover can already reach or beat.
    pub fn above(self, reached: Value) -> Self {
        Self { alpha: self.alpha.max(reached), ..self }
    }

    pub fn below(self, ceiling: Value) -> Self {
        Self { beta: self.beta.min(ceiling), ..self }
    }
}

/// The same window as the other side sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
