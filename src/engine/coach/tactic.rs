//! What a move does on a larger board, where the rules are good reasons but no sure guide.

use std::mem;

use super::rule::{self, Rule};
use crate::engine::node::{Node, Side};
use crate::rules::{Cell, Cells};

/// Where a line lies, as a player would name it. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Track {
    Row(u8),
    Column(u8),
    Diagonal,
}

impl Track {
    /// That of one of a side's lines through `cell` that lack so many marks.
    pub(super) fn through(node: &Node, cell: Cell, side: &Side, gaps: usize) -> Option<Self> {
        node.lines_through(cell, side, gaps).next().map(Self::of)
    }

    pub(super) fn of(mut line: Cells) -> Self {
        match (line.next(), line.next()) {
            (Some(first), Some(next)) if first.row() == next.row() => Self::Row(first.row()),
            (Some(first), Some(next)) if first.column() == next.column() => {
                Self::Column(first.column())
            }
            _ => Self::Diagonal,
        }
    }
}

/// A move that makes two threats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fork {
    pub cell: Cell,
    /// Where it lies, if the two threats are the ends of one unbroken row of marks.
    pub open_row: Option<Track>,
}

impl Fork {
    /// One of the mover's forks: that in `cell` if there is one.
    pub(super) fn find(node: &Node, cell: Cell) -> Option<Self> {
        let forks = rule::fork_cells(node);
        let cell = if forks.has(cell) { cell } else { forks.min()? };
        let lines = || node.lines_through(cell, &node.mover, 2);
        let is_one_step_from = |line: Cells, other: Cells| {
            let ends = (line - other) | (other - line);
            ends.len() == 2 && ends & node.free == ends
        };
        let open_row = lines().find(|&line| lines().any(|other| is_one_step_from(line, other)));
        Some(Self { cell, open_row: open_row.map(Track::of) })
    }
}

/// The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tactic {
    Completes(Track),
    /// A line that the opponent would complete next.
    Blocks(Track),
    Forks(Fork),
    /// A threat whose block leaves a fork to play.
    ThreatensThenForks(Track),
    /// It leaves the opponent no fork, where they had this one.
    StopsFork(Fork),
    /// A threat whose block keeps the opponent from their fork.
    KeepsThemBusy,
    Threatens(Track),
    /// It gives the mover this fork to play next, where they had none.
    SetsUpFork(Fork),
    /// Only a guess may rest on so little as these three.
    Builds(Track),
    Hinders(Track),
    StartsALine,
}

impl Tactic {
    /// The most telling thing that the mover does by playing `cell`, and not by playing `instead`.
    pub(super) fn of(node: &Node, cell: Cell, instead: Option<Cell>) -> Option<Self> {
        let shared = instead.map_or(Vec::new(), |other| Self::all(node, other));
        let shared_kinds: Vec<_> = shared.iter().map(mem::discriminant).collect();
        Self::all(node, cell).into_iter().find(|it| !shared_kinds.contains(&mem::discriminant(it)))
    }

    /// Of moves that are all worth the same, the one with the most telling tactic.
    pub(super) fn clearest(node: &Node, cells: Cells, instead: Option<Cell>) -> Option<Cell> {
        node.ranked(cells).map(|(cell, _)| cell).min_by_key(|&cell| {
            let tactic = Self::of(node, cell, instead);
            (tactic.is_none(), tactic)
        })
    }

    /// The line through `cell` on which either side has come furthest.
    pub(super) fn guess(node: &Node, cell: Cell) -> Option<Self> {
        let line = |side, gaps| Track::through(node, cell, side, gaps);
        let begun = (2..node.line_length()).find_map(|gaps| {
            let builds = line(&node.mover, gaps).map(Self::Builds);
            builds.or(line(&node.opponent, gaps).map(Self::Hinders))
        });
        begun.or(line(&node.mover, node.line_length()).and(Some(Self::StartsALine)))
    }

    /// All that the mover does by playing `cell`, the most telling first.
    fn all(node: &Node, cell: Cell) -> Vec<Self> {
        let line = |side, gaps| Track::through(node, cell, side, gaps);
        let (threat, fork) = (line(&node.mover, 2), Fork::find(node, cell));
        let mut all = Vec::from_iter(line(&node.mover, 1).map(Self::Completes));
        all.extend(line(&node.opponent, 1).map(Self::Blocks));
        if Rule::Fork.allows(node, cell) {
            all.extend(fork.map(Self::Forks));
        }
        if Rule::ThreatenThenFork.allows(node, cell) {
            all.extend(threat.map(Self::ThreatensThenForks));
        }
        if rule::stops_every_fork(node, cell) {
            all.extend(Fork::find(&node.pass(), cell).map(Self::StopsFork));
        }
        if Rule::KeepThemBusy.allows(node, cell) {
            all.push(Self::KeepsThemBusy);
        }
        all.extend(threat.map(Self::Threatens));
        if fork.is_none() {
            all.extend(Fork::find(&node.play(cell).pass(), cell).map(Self::SetsUpFork));
        }
        all
    }
}
