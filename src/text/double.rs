//! A double in words. The game has no name for it, and tells of its two forks.

use super::Words;
use super::tactic::along;
use crate::engine::{Double, Track};

/// What a double prepares, with its lines.
pub fn forks(double: Double) -> String {
    let [one, other] = double.prongs.map(|prong| prong.track);
    match (one, other) {
        _ if double.is_on_one_line() => format!("two forks {}", along(one)),
        (Track::Diagonal, Track::Diagonal) => "two forks, one on each diagonal".into(),
        _ => format!("two forks, {} and {}", along(one), along(other)),
    }
}

/// Its two lines, to follow "can fork".
pub fn lines(double: Double) -> [String; 2] {
    let [one, other] = double.prongs.map(|prong| prong.track);
    let is_the_other_diagonal = one == other && !double.is_on_one_line();
    [along(one), if is_the_other_diagonal { "on the other".into() } else { along(other) }]
}

impl Words<'_> {
    /// Its lines with their cells, to follow "can fork".
    pub(super) fn where_to_fork(self, double: Double) -> String {
        let [one, other] = lines(double);
        let [here, there] = double.prongs.map(|prong| self.cell(prong.fork));
        if double.is_on_one_line() {
            format!("{one}, at {here} or at {there}")
        } else {
            format!("{one}, at {here}, or {other}, at {there}")
        }
    }
}
