//! Who plays. A seat is a player's place for the whole game, whatever mark they have in a round.

use std::ops::{Index, IndexMut};

use super::Name;
use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub fn number(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSeat<T> {
    pub one: T,
    pub two: T,
}

impl<T> PerSeat<T> {
    pub fn swap(&mut self) {
        std::mem::swap(&mut self.one, &mut self.two);
    }

    pub fn from_fn(value: impl Fn(Seat) -> T) -> Self {
        Self { one: value(Seat::One), two: value(Seat::Two) }
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::One => &self.one,
            Seat::Two => &self.two,
        }
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::One => &mut self.one,
            Seat::Two => &mut self.two,
        }
    }
}

/// Who moves for a player, and so who gives a command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    #[default]
    Keyboard,
    Computer(Level),
    /// Whoever is at the other machine.
    Remote,
}

impl Controller {
    /// Those that the flags and the panel offer.
    pub const LOCAL: [Self; 5] = [
        Self::Keyboard,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Expert),
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Without one, the player goes by their seat.
    pub name: Option<Name>,
    pub controller: Controller,
}

impl Player {
    pub fn name_or_blank(&self) -> &str {
        self.name.as_ref().map_or("", Name::as_str)
    }

    /// The computer's level, unless this is a person.
    pub fn level(&self) -> Option<Level> {
        match self.controller {
            Controller::Computer(level) => Some(level),
            _ => None,
        }
    }
}

impl From<Controller> for Player {
    fn from(controller: Controller) -> Self {
        Self { name: None, controller }
    }
}
