//! The players' names and their score, fitted to the room that there is.

use super::fit::start_of;
use super::{Voice, Wording, Words, width};
use crate::game::{Controller, Name, NameFault, Seat, Starter};
use crate::rules::Mark;

/// What a player without a name is called.
pub fn seat(seat: Seat) -> String {
    format!("Player {}", seat.number())
}

pub fn name_fault(fault: NameFault) -> Wording {
    let full = match fault {
        NameFault::Character(shown) if shown.is_ascii_graphic() => {
            format!("A name cannot have {shown} in it.")
        }
        NameFault::Character(other) => {
            format!("A name cannot have U+{:04X} in it.", u32::from(other))
        }
        NameFault::StrayJoiner(joiner) => {
            format!("U+{:04X} can only stand between two letters.", u32::from(joiner))
        }
        NameFault::TooWide => format!("A name can be {} columns wide at most.", Name::MOST_COLUMNS),
        NameFault::TooManyBytes => {
            format!("A name can be {} bytes long at most.", Name::MOST_BYTES)
        }
        NameFault::Invisible => "A name must have something visible in it.".into(),
    };
    Wording::new(full, "That does not fit in a name.")
}

impl Words<'_> {
    pub fn player(self, mark: Mark) -> String {
        let number = self.game.seat_of(mark).number();
        match &self.game.player(mark).name {
            Some(name) => self.shortened(name.as_str(), self.name_room),
            None if self.name_room < "Player 1".len() => format!("P{number}"),
            None => seat(self.game.seat_of(mark)),
        }
    }

    pub(super) fn names_are_alike(self) -> bool {
        self.player(Mark::X).to_lowercase() == self.player(Mark::O).to_lowercase()
    }

    /// A player, with their mark if the name alone would not say who.
    pub(super) fn told_apart(self, mark: Mark) -> String {
        if self.names_are_alike() { self.side(mark) } else { self.player(mark) }
    }

    /// A player with their mark.
    pub fn side(self, mark: Mark) -> String {
        match self.voice {
            Voice::Spoken => format!("{} as {mark}", self.player(mark)),
            _ => format!("{} ({mark})", self.player(mark)),
        }
    }

    /// A phrase with its names shortened as far as it takes to fit in `room`.
    pub fn fitted(mut self, room: usize, phrase: impl Fn(Self) -> String) -> String {
        let mut text = phrase(self);
        while width(&text) > room && self.name_room > 2 {
            self.name_room -= 1;
            text = phrase(self);
        }
        text
    }

    pub fn shortened(self, name: &str, room: usize) -> String {
        if width(name) <= room {
            return name.to_owned();
        }
        // Three dots would leave nothing of the name.
        let ellipsis = if room > width(self.ellipsis) { self.ellipsis } else { "." };
        let start = start_of(name, room.saturating_sub(width(ellipsis)));
        format!("{}{ellipsis}", start.trim_end())
    }

    /// What sets a player apart: the computer's level, or between two machines, "you".
    pub fn who_plays(self, mark: Mark) -> Option<&'static str> {
        match self.game.player(mark).controller {
            Controller::Computer(on) => Some(on.name()),
            Controller::Keyboard if self.game.is_networked() => Some("you"),
            _ => None,
        }
    }

    /// The score in brief. If `room` is short it drops the draws, then the levels, then letters.
    pub fn tally(self, room: usize) -> String {
        let with_levels = self.both_wins(|mark| self.who_plays(mark));
        let with_draws = format!("{with_levels}  Draws {}", self.game.score().draws);
        let shortest = self.fitted(room, |words| words.both_wins(|_| None));
        let tallies = [with_draws, with_levels, shortest];
        tallies.into_iter().find(|tally| width(tally) <= room).unwrap_or_default()
    }

    fn both_wins(self, note: impl Fn(Mark) -> Option<&'static str>) -> String {
        let setup = self.game.setup();
        let has_names = Seat::BOTH.into_iter().any(|seat| setup.players[seat].name.is_some());
        let marks_tell_who = !has_names && setup.starter == Starter::PlayerOne;
        let wins = Seat::BOTH.map(|seat| {
            let mark = self.game.mark_of(seat);
            let who = if marks_tell_who { String::new() } else { self.player(mark) + " " };
            let note = note(mark).map(|note| format!(" {note}")).unwrap_or_default();
            format!("{who}{mark}{note} {}", self.game.score().wins[seat])
        });
        wins.join("  ")
    }

    /// The score in full.
    pub(super) fn score(self) -> String {
        let score = self.game.score();
        let [one, two] = Seat::BOTH.map(|seat| {
            let (mark, wins) = (self.game.mark_of(seat), score.wins[seat]);
            let spoken = format!("{} has {}", self.told_apart(mark), counted(wins, "win"));
            self.written_or_spoken(format!("{} {wins}", self.side(mark)), spoken)
        });
        let written = format!("Draws {}", score.draws);
        let draws =
            self.written_or_spoken(written, format!("with {}", counted(score.draws, "draw")));
        format!("Score: {one}, {two}, {draws}")
    }
}

fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
