//! What a move does, and the lines of the board by name.

use std::cmp::Reverse;

use super::Words;
use crate::engine::{Tactic, Track};
use crate::rules::{Cell, Mark};

/// The form of a verb: to block, it blocks, it would have blocked.
#[derive(Clone, Copy)]
pub enum Form {
    To,
    It,
    Have,
}

impl Words<'_> {
    /// What `mover` does by playing `cell`.
    pub(super) fn reasons(self, reasons: &[Tactic], form: Form, mover: Mark, cell: Cell) -> String {
        let phrase = |&tactic: &Tactic| {
            let (verb, rest) = self.tactic(tactic, mover.other(), cell);
            format!("{} {rest}", verb[form as usize])
        };
        match *reasons {
            [ref first @ Tactic::Builds(_), Tactic::Builds(second)] => {
                format!("{} and {}", phrase(first), named(second, "a"))
            }
            [ref first @ Tactic::Hinders(_), Tactic::Hinders(second)] => {
                format!("{} and {}", phrase(first), place(second, "a"))
            }
            _ => reasons.iter().map(phrase).collect::<Vec<_>>().join(" and "),
        }
    }

    /// A verb in each `Form`, and what follows it.
    fn tactic(self, tactic: Tactic, opponent: Mark, cell: Cell) -> ([&'static str; 3], String) {
        const BLOCK: [&str; 3] = ["block", "blocks", "blocked"];
        const START: [&str; 3] = ["start", "starts", "started"];
        const THREATEN: [&str; 3] = ["threaten", "threatens", "threatened"];
        let the = |track| named(track, "the");
        let fork = |at: Cell| {
            let place = if at == cell { "there".into() } else { format!("from {}", self.cell(at)) };
            format!("threatening two lines at once {place}")
        };
        match tactic {
            Tactic::Completes(track) => (["complete", "completes", "completed"], the(track)),
            Tactic::Blocks(track) => (BLOCK, format!("{opponent}'s {}", name(track))),
            Tactic::Forks([one, other]) if one == other => {
                (THREATEN, "to win in two places at once".into())
            }
            Tactic::Forks([one, other]) => {
                (THREATEN, format!("both {} and {}", the(one), the(other)))
            }
            Tactic::PreparesFork(track) => {
                (THREATEN, format!("{}, with a double threat to come", the(track)))
            }
            Tactic::BlocksOpenLine(track, marks) => {
                let count = ["no", "one", "two", "three", "four", "five", "six", "seven"][marks];
                (BLOCK, format!("{opponent}'s {count} marks {}", place(track, "the")))
            }
            Tactic::StopsFork(at) => {
                (["stop", "stops", "stopped"], format!("{opponent} from {}", fork(at)))
            }
            Tactic::Distracts(at) => {
                (["make", "makes", "made"], format!("{opponent} block instead of {}", fork(at)))
            }
            Tactic::Centre => {
                (["take", "takes", "taken"], "the centre, which lies on the most lines".into())
            }
            Tactic::Threatens(track) => (THREATEN, format!("to complete {}", the(track))),
            Tactic::Builds(track) => {
                (["build", "builds", "built"], format!("on {}", named(track, "a")))
            }
            Tactic::Hinders(track) => {
                (["stand", "stands", "stood"], format!("in {opponent}'s way {}", place(track, "a")))
            }
            Tactic::Starts(Reverse(1)) => (START, "a new line".into()),
            Tactic::Starts(Reverse(count)) => (START, format!("{count} new lines")),
        }
    }
}

pub fn name(track: Track) -> String {
    match track {
        Track::Row(row) => format!("row {}", row + 1),
        Track::Column(column) => format!("column {}", column + 1),
        Track::Diagonal => "diagonal".into(),
    }
}

/// A diagonal has no number, and takes the `article`.
pub fn named(track: Track, article: &str) -> String {
    if track == Track::Diagonal { format!("{article} diagonal") } else { name(track) }
}

fn place(track: Track, article: &str) -> String {
    format!("{} {}", if track == Track::Diagonal { "on" } else { "in" }, named(track, article))
}
