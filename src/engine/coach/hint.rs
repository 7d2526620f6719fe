//! The best moves of a position, with a reason that a beginner can use.

use super::Tactic;
use crate::engine::{Analysis, Cancel, Limits, Worth};
use crate::rules::{Cell, Position};

/// With more moves than this, the worth of each is more than anyone reads.
const MOST_RATED: usize = 12;
const MOST_BEST: usize = 8;

/// Why the best moves are best. It is true of each of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsNow,
    Blocks,
    /// Every move that is not proved to lose blocks the same open line.
    MustBlockOpenLine,
    TwoThreats,
    ForcesWin,
    HoldsDraw,
    AllLose,
    Promising,
}

/// What can be said of the moves that a hint does not recommend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Others {
    /// They are worth the same, so the hint need name none.
    AreAsGood,
    Lose,
    AreNoBetter,
    MayBeBetter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Never empty.
    pub best: Vec<Cell>,
    pub reason: Reason,
    /// What the first of the best moves does.
    pub tactic: Option<Tactic>,
    pub others: Others,
    /// Every move, best first, if there are few enough to be of use.
    pub rated: Vec<(Cell, Worth)>,
}

impl Hint {
    pub fn find(position: Position, limits: Limits, cancel: &Cancel) -> Option<Self> {
        let moves = Analysis::of(position, limits, cancel).moves;
        let &(first, top) = moves.first()?;
        let tactic = Tactic::of(position, first);
        let survivors = cells_where(&moves, |worth| !worth.is_loss());
        let blocks_open_line =
            |&cell: &Cell| matches!(Tactic::of(position, cell), Some(Tactic::BlocksOpenLine(_)));

        let reason = match (top, tactic) {
            (Worth::Win(1), _) => Reason::WinsNow,
            (Worth::Loss(_), _) => Reason::AllLose,
            (_, Some(Tactic::Blocks(_))) => Reason::Blocks,
            (Worth::Win(3), _) => Reason::TwoThreats,
            (Worth::Win(_), _) => Reason::ForcesWin,
            _ if survivors.iter().all(blocks_open_line) => Reason::MustBlockOpenLine,
            (Worth::Draw, _) => Reason::HoldsDraw,
            (Worth::Unknown, _) => Reason::Promising,
        };
        let mut best = match reason {
            Reason::MustBlockOpenLine => survivors,
            Reason::Promising => vec![first],
            _ => cells_where(&moves, |worth| worth == top),
        };
        best.truncate(MOST_BEST);
        let others = others(&moves, best.len());
        let tactic =
            tactic.filter(|tactic| !matches!(tactic, Tactic::Hinders(_)) && !top.is_loss());
        let rated = if moves.len() <= MOST_RATED { moves } else { Vec::new() };
        Some(Self { best, reason, tactic, others, rated })
    }

    pub fn worth(&self, cell: Cell) -> Option<Worth> {
        let &(_, worth) = self.rated.iter().find(|&&(rated, _)| rated == cell)?;
        Some(worth)
    }
}

fn cells_where(moves: &[(Cell, Worth)], holds: impl Fn(Worth) -> bool) -> Vec<Cell> {
    moves.iter().filter(|&&(_, worth)| holds(worth)).map(|&(cell, _)| cell).collect()
}

/// The first `recommended` of `moves` are the hint's.
fn others(moves: &[(Cell, Worth)], recommended: usize) -> Others {
    let worths: Vec<_> = moves.iter().map(|&(_, worth)| worth).collect();
    let (top, rest) = (worths[0], &worths[recommended..]);
    if worths.len() > 1 && top != Worth::Unknown && worths.iter().all(|&worth| worth == top) {
        Others::AreAsGood
    } else if !top.is_loss() && !rest.is_empty() && rest.iter().all(|worth| worth.is_loss()) {
        Others::Lose
    } else if top.is_win() || !rest.contains(&Worth::Unknown) {
        Others::AreNoBetter
    } else {
        Others::MayBeBetter
    }
}
