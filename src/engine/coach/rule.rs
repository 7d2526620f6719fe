//! Nine rules for 3×3. Whoever follows the first that applies makes only best moves.

use crate::engine::node::Node;
use crate::rules::{Cell, Cells};

/// Their order matters: with 8 before 7, or with 5 and 6 as one rule, some moves lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Win = 1,
    Block,
    Fork,
    ThreatenThenFork,
    TakeTheirFork,
    SpoilTheirForks,
    TakeTheCentre,
    KeepThemBusy,
    TakeACorner,
}

impl Rule {
    pub const ALL: [Self; 9] = [
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::ThreatenThenFork,
        Self::TakeTheirFork,
        Self::SpoilTheirForks,
        Self::TakeTheCentre,
        Self::KeepThemBusy,
        Self::TakeACorner,
    ];

    pub fn number(self) -> u8 {
        self as u8
    }

    /// The first rule that applies on 3×3, with all of its cells.
    pub(super) fn first(node: &Node) -> Option<(Self, Cells)> {
        if !node.rules().is_classic() {
            return None;
        }
        let cells = |rule: Self| node.free.filter(|&cell| rule.allows(node, cell)).collect();
        let mut all = Self::ALL.into_iter().map(|rule| (rule, cells(rule)));
        all.find(|&(_, cells)| cells != Cells::NONE)
    }

    /// Whether the mover follows this rule by playing `cell`.
    pub(super) fn allows(self, node: &Node, cell: Cell) -> bool {
        let their_forks = || fork_cells(&node.pass());
        match self {
            Self::Win => node.wins(&node.mover).has(cell),
            Self::Block => node.wins(&node.opponent).has(cell),
            Self::Fork => fork_cells(node).has(cell),
            Self::ThreatenThenFork => block_of(node, cell)
                .is_some_and(|block| !safe_forks(&node.play(cell).play(block)).is_empty()),
            Self::TakeTheirFork => their_forks().only() == Some(cell),
            Self::SpoilTheirForks => their_forks().len() > 1 && stops_every_fork(node, cell),
            Self::TakeTheCentre => Place::of(cell) == Place::Centre,
            Self::KeepThemBusy => {
                !their_forks().is_empty()
                    && block_of(node, cell).is_some()
                    && forking_block(node, cell).is_none()
            }
            Self::TakeACorner => Place::of(cell) == Place::Corner,
        }
    }
}

/// The kinds of cell on 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Centre,
    Corner,
    Side,
}

impl Place {
    pub fn of(cell: Cell) -> Self {
        match (cell.row(), cell.column()) {
            (1, 1) => Self::Centre,
            (1, _) | (_, 1) => Self::Side,
            _ => Self::Corner,
        }
    }
}

/// Where the mover would make two threats.
pub fn fork_cells(node: &Node) -> Cells {
    node.forks(&node.mover).map(|fork| fork.cell).collect()
}

pub fn stops_every_fork(node: &Node, cell: Cell) -> bool {
    fork_cells(&node.play(cell)).is_empty()
}

/// Where the opponent must block the threat that `cell` makes, if that block is a fork.
pub fn forking_block(node: &Node, cell: Cell) -> Option<Cell> {
    block_of(node, cell).filter(|&block| fork_cells(&node.play(cell)).has(block))
}

/// Where the opponent must block, if `cell` leaves them one threat to answer.
fn block_of(node: &Node, cell: Cell) -> Option<Cell> {
    let after = node.play(cell);
    after.wins(&after.opponent).only()
}

/// The mover's forks: only in the cell that they must block, if there is one.
pub fn safe_forks(node: &Node) -> Cells {
    let to_block = node.wins(&node.opponent);
    fork_cells(node).filter(|&fork| to_block.is_empty() || to_block.only() == Some(fork)).collect()
}
