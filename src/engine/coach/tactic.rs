//! What a move does on the board, in terms that a beginner can see.

use std::cmp::Reverse;

use crate::engine::Worth;
use crate::engine::node::Node;
use crate::rules::{Cell, Cells};

/// Where a line lies, as a player would name it. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Track {
    Row(u8),
    Column(u8),
    Diagonal,
}

impl Track {
    pub fn of(mut line: Cells) -> Self {
        match (line.next(), line.next()) {
            (Some(first), Some(next)) if first.row() == next.row() => Self::Row(first.row()),
            (Some(first), Some(next)) if first.column() == next.column() => {
                Self::Column(first.column())
            }
            _ => Self::Diagonal,
        }
    }
}

/// The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tactic {
    Completes(Track),
    /// A line that the opponent would complete next.
    Blocks(Track),
    Forks([Track; 2]),
    /// A threat whose block leaves a fork to play.
    PreparesFork(Track),
    /// So many marks, which the opponent would next extend with a threat at either end.
    BlocksOpenLine(Track, usize),
    /// It leaves the opponent no fork, where there was one in this cell.
    StopsFork(Cell),
    /// A threat whose block keeps the opponent from the fork in this cell.
    Distracts(Cell),
    /// The one cell that lies on the most lines.
    Centre,
    Threatens(Track),
    Builds(Track),
    /// A line on which the opponent has made a start.
    Hinders(Track),
    /// So many lines that hold no mark yet.
    Starts(Reverse<usize>),
}

impl Tactic {
    /// Up to two things that a teacher would say of the mover's `cell`, the first of which is not
    /// true of `instead_of`.
    pub fn reasons(node: &Node, cell: Cell, worth: Worth, instead_of: Option<Cell>) -> Vec<Self> {
        let shared = instead_of.map_or(Vec::new(), |other| Self::all(node, other));
        let all = Self::all(node, cell);
        let mut own = all.clone();
        own.retain(|&tactic| !shared.iter().any(|other| other.is_like(tactic)));
        let attack_in =
            |tactics: &[Self]| tactics.iter().copied().find(|tactic| tactic.is_attack());
        match (own.as_slice(), attack_in(&own)) {
            // A win comes of its attack, which counts for nothing without a block that is due.
            (&[block @ Self::Blocks(_), ..], _) if worth.is_win() => {
                [block].into_iter().chain(attack_in(&all)).collect()
            }
            (_, Some(Self::Builds(_))) if worth.is_win() => {
                own.into_iter().filter(|tactic| matches!(tactic, Self::Builds(_))).take(2).collect()
            }
            (_, Some(attack)) if worth.is_win() => vec![attack],
            (&[first, second, ..], _) if first.is_quiet() && second.is_quiet() => {
                vec![first, second]
            }
            _ => own.into_iter().take(1).collect(),
        }
    }

    /// Of moves that are all worth the same, the one with the most telling reason.
    pub fn clearest(
        node: &Node,
        cells: Cells,
        worth: Worth,
        instead_of: Option<Cell>,
    ) -> Option<Cell> {
        node.ranked(cells).map(|(cell, _)| cell).min_by_key(|&cell| {
            let first = Self::reasons(node, cell, worth, instead_of).first().copied();
            (first.is_none(), first)
        })
    }

    /// All that the mover does by playing `cell`, the most urgent first.
    fn all(node: &Node, cell: Cell) -> Vec<Self> {
        let ours = |gaps| node.lines_through(cell, &node.mover, gaps).map(Track::of);
        let theirs = |gaps| node.lines_through(cell, &node.opponent, gaps).map(Track::of);
        let mut all = Vec::from_iter(ours(1).map(Self::Completes));
        all.extend(theirs(1).map(Self::Blocks));
        all.extend(fork_lines(node, cell).map(|lines| Self::Forks(lines.map(Track::of))));
        all.extend(ours(2).filter(|_| prepares_fork(node, cell)).map(Self::PreparesFork));
        all.extend(against_forks(node, cell));
        all.extend(ours(2).map(Self::Threatens));
        // Lines with more marks matter more, and one with a single mark less than the centre.
        let length = node.line_length();
        for gaps in 2..length {
            if gaps == length - 1 && node.is_centre(cell) {
                all.push(Self::Centre);
            }
            all.extend(ours(gaps).map(Self::Builds));
            all.extend(theirs(gaps).map(Self::Hinders));
        }
        if let count @ 1.. = ours(length).count() {
            all.push(Self::Starts(Reverse(count)));
        }

        let mut distinct: Vec<Self> = Vec::new();
        for tactic in all {
            if !distinct.contains(&tactic) {
                distinct.push(tactic);
            }
        }
        distinct
    }

    fn is_attack(self) -> bool {
        matches!(
            self,
            Self::Completes(_)
                | Self::Forks(_)
                | Self::PreparesFork(_)
                | Self::Threatens(_)
                | Self::Builds(_)
                | Self::Centre
        )
    }

    fn is_quiet(self) -> bool {
        matches!(self, Self::Builds(_) | Self::Hinders(_))
    }

    /// Whether a learner who did this would say that they had done `other` too.
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Threatens(_), Self::Threatens(_))
            | (Self::Forks(_), Self::Forks(_))
            | (
                Self::StopsFork(_) | Self::BlocksOpenLine(..),
                Self::StopsFork(_) | Self::BlocksOpenLine(..),
            )
            | (Self::Distracts(_), Self::Distracts(_)) => true,
            (Self::Blocks(this), Self::Hinders(that)) => this == that,
            (Self::Starts(Reverse(these)), Self::Starts(Reverse(those))) => these >= those,
            _ => self == other,
        }
    }
}

/// Two lines on which the mover would make different threats by playing `cell`.
fn fork_lines(node: &Node, cell: Cell) -> Option<[Cells; 2]> {
    let mut lines = node.lines_through(cell, &node.mover, 2);
    let first = lines.next()?;
    let second = lines.find(|&line| line & node.free != first & node.free)?;
    Some([first, second])
}

/// The cell that the opponent must take once the mover has played `cell`.
fn forced_reply(node: &Node, cell: Cell) -> Option<Cell> {
    let after = node.play(cell);
    if after.wins(&after.mover).is_empty() { after.wins(&after.opponent).only() } else { None }
}

fn prepares_fork(node: &Node, cell: Cell) -> bool {
    let Some(reply) = forced_reply(node, cell) else { return false };
    let next = node.play(cell).play(reply);
    let to_block = next.wins(&next.opponent);
    next.forks(&next.mover).any(|fork| (to_block - fork.cell.into()).is_empty())
}

/// What `cell` does about the forks that the opponent has to play.
fn against_forks(node: &Node, cell: Cell) -> Option<Tactic> {
    let forks_in =
        |node: &Node| -> Cells { node.forks(&node.mover).map(|fork| fork.cell).collect() };
    let (passed, mut left) = (node.pass(), forks_in(&node.play(cell)));
    if !left.is_empty() {
        let reply = forced_reply(node, cell)?;
        return if left.has(reply) { None } else { left.next().map(Tactic::Distracts) };
    }
    let fork = if forks_in(&passed).has(cell) { cell } else { forks_in(&passed).next()? };
    let lines = fork_lines(&passed, fork)?;
    let [these, those] = lines.map(|line| line & node.opponent.marks);
    if these == those && these.len() > 1 {
        Some(Tactic::BlocksOpenLine(Track::of(lines[0]), these.len()))
    } else {
        Some(Tactic::StopsFork(fork))
    }
}
