//! What a move does on a larger board, and the lines of the board by name.

use super::Words;
use crate::engine::{Fork, Tactic, Track};
use crate::rules::Mark;

impl Words<'_> {
    /// A sentence about the move that was just named, which `mover` makes.
    pub(super) fn tactic(self, tactic: Tactic, mover: Mark) -> String {
        format!("That {}.", self.does(tactic, mover))
    }

    /// The same without its subject.
    pub(super) fn does(self, tactic: Tactic, mover: Mark) -> String {
        let they = self.name_or_mark(mover.other());
        match tactic {
            Tactic::Completes(track) => format!("completes {}", line(track)),
            Tactic::Blocks(track) => format!("blocks {they} {}", along(track)),
            Tactic::Forks(fork @ Fork { open_row: Some(_), .. }) => {
                format!("makes {}, with a threat at each end", self.fork(fork))
            }
            Tactic::Forks(_) => "makes a fork: two threats at once".into(),
            Tactic::ThreatensThenForks(track) => {
                format!("threatens {}, with a fork to come", line(track))
            }
            Tactic::StopsFork(fork @ Fork { open_row: Some(_), .. }) => {
                format!("stops {they} from making {}", self.fork(fork))
            }
            Tactic::StopsFork(_) => format!("stops {they} from making a fork"),
            Tactic::KeepsThemBusy => format!("makes a threat, so {they} has no time to fork"),
            Tactic::Threatens(track) => format!("threatens to complete {}", line(track)),
            Tactic::SetsUpFork(fork) => format!("prepares {}", self.fork(fork)),
            Tactic::Builds(track) => format!("builds up a line {}", along(track)),
            Tactic::Hinders(track) => format!("gets in {they}'s way {}", along(track)),
            Tactic::StartsALine => "starts a line that has room to grow".into(),
        }
    }

    /// What a side makes by playing a fork.
    fn fork(self, fork: Fork) -> String {
        match fork.open_row {
            Some(track) => format!("a fork {}", along(track)),
            None => format!("a fork at {}", self.cell(fork.cell)),
        }
    }
}

pub fn line(track: Track) -> String {
    match track {
        Track::Row(row) => format!("row {}", row + 1),
        Track::Column(column) => format!("column {}", column + 1),
        Track::Diagonal => "a diagonal".into(),
    }
}

pub fn along(track: Track) -> String {
    format!("{} {}", if track == Track::Diagonal { "on" } else { "in" }, line(track))
}
