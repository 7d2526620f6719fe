//! An entry of the footer, and the room that it keeps.

use crate::command::{Binding, Press};
use crate::tui::event::{Arrow, Key};

pub struct Tip {
    pub name: String,
    pub does: &'static str,
    /// What a click on it presses, if it names just one key.
    pub key: Option<Key>,
    /// It does not apply just now, but keeps its place.
    pub is_idle: bool,
    /// The columns of its place, which are enough for all that ever stands there.
    pub room: u16,
    /// A narrow footer drops the lowest first.
    pub rank: u8,
}

impl Tip {
    /// Tips are in ASCII.
    pub fn of_several(name: &str, does: &'static str) -> Self {
        let room = (name.len() + " ".len() + does.len()) as u16;
        Self { name: name.into(), does, key: None, is_idle: false, room, rank: 0 }
    }

    pub fn of(key: Key, name: &str, does: &'static str) -> Self {
        Self { key: Some(key), ..Self::of_several(name, does) }
    }

    pub fn of_arrow(arrow: Arrow, does: &'static str) -> Self {
        Self::of(Key::Arrow(arrow), &format!("{arrow:?}"), does)
    }

    pub fn of_press(press: Press, does: &'static str) -> Self {
        Self { key: Key::of(press), ..Self::of_several(&press.to_string(), does) }
    }

    pub fn of_binding(binding: &Binding, does: &'static str) -> Option<Self> {
        Some(Self::of_press(binding.press?, does).ranked(binding.rank))
    }

    pub fn ranked(self, rank: u8) -> Self {
        Self { rank, ..self }
    }

    pub fn idle_unless(self, applies: bool) -> Self {
        Self { is_idle: !applies, ..self }
    }

    /// The two share a place. It shows `other` only where that applies and this one does not.
    pub fn or(self, other: Self) -> Self {
        let (room, rank) = (self.room.max(other.room), self.rank.max(other.rank));
        let shown = if self.is_idle && !other.is_idle { other } else { self };
        Self { room, rank, ..shown }
    }
}
