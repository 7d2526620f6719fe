//! The best moves of a position, with the reason that a teacher would give.

use super::second_look::SecondLook;
use super::{Double, Fork, Mistake, Reason, Rule, Tactic, cells_worth, rule, worth_of};
use crate::engine::limits::{Budget, Stopped};
use crate::engine::node::{Lines, Node};
use crate::engine::survey::{self, SOLVED_CELLS};
use crate::engine::{Worth, symmetry};
use crate::rules::{Cell, Cells, Move, Position};

/// On a larger board. On 3×3 a hint has all the cells of its rule.
const MOST_RECOMMENDED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The cells to play. There are none if every line is blocked, if all is lost and no block is
    /// due, or if the budget ended before any stood up to a second look.
    pub cells: Cells,
    /// Where best play starts. It is one of `cells`, if there are any.
    pub first: Cell,
    /// What the position is worth to the mover.
    pub worth: Worth,
    /// It is true of each of the cells.
    pub reason: Option<Reason>,
    /// What the other side threatens: if all is lost, or above 3×3 if most cells are proved to lose.
    pub danger: Option<Danger>,
    rated: Vec<(Cell, Worth)>,
}

/// What can be said of the moves that a hint does not recommend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Others {
    /// All moves draw.
    AreAsGood,
    Lose,
    AreNoBetter,
    MayBeBetter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    /// The cells where they would complete a line.
    Threats(Cells),
    Fork(Fork),
    /// Their last move was this one.
    Double(Double),
    /// If it were their move, they could force a win with this one.
    DoubleToCome(Double),
    /// The same with any other, in this cell.
    ForcedWin(Cell),
}

impl Hint {
    /// `blamed` are the round's mistakes so far. Where one was made here, the hint leads with the
    /// review's better cell, unless another is known to be better still.
    pub fn find(position: Position, blamed: &[Mistake], budget: &Budget) -> Option<Self> {
        let mut rated = survey::analyze(position, budget);
        let lines = Lines::new(position.rules());
        let node = Node::new(&lines, position);
        let made_here = blamed.iter().rfind(|mistake| mistake.played.before == position);
        let favourite = made_here.map(|mistake| mistake.better);
        let mut second_look = SecondLook::new(&lines, blamed, budget);
        let mut standing = Cells::NONE;
        // Each turn settles one more cell, so the board bounds this as well as the budget.
        let mut hint = loop {
            let hint = Self::of(position, &node, &rated, favourite)?;
            let Some(cell) = hint.unproved().find(|&cell| !standing.has(cell)) else { break hint };
            match second_look.refutation(Move { before: position, cell }) {
                Ok(None) => standing = standing | cell.into(),
                Ok(Some(loss)) => {
                    symmetry::rate_alike(&node, &mut rated, cell, loss);
                    rated.sort_by_key(|(_, worth)| worth.rank());
                }
                Err(Stopped) => break Self { cells: hint.cells & standing, ..hint },
            }
        };
        let losing = rated.iter().filter(|(_, worth)| worth.is_loss()).count();
        if !position.rules().is_classic() && 2 * losing > rated.len() {
            let forced_win = || {
                let cell = second_look.winning_cell(&node.pass())?;
                let double = Double::of(&node.pass(), cell);
                Some(double.map_or(Danger::ForcedWin(cell), Danger::DoubleToCome))
            };
            hint.danger = plain_danger(&node, hint.first).or_else(forced_win);
        } else if hint.worth.is_loss() {
            hint.danger = plain_danger(&node, hint.first);
        }
        Some(hint)
    }

    fn of(
        position: Position,
        node: &Node,
        rated: &[(Cell, Worth)],
        favourite: Option<Cell>,
    ) -> Option<Self> {
        let (&(first, worth), rated) = (rated.first()?, rated.to_vec());
        let mut hint = Self { cells: Cells::NONE, first, worth, reason: None, danger: None, rated };
        if let Some((rule, cells)) = Rule::first(node) {
            (hint.cells, hint.first) = (cells, cells.min()?);
            hint.reason = Some(Reason::Rule(rule));
        } else if worth.is_loss() {
            hint.recommend_blocks(node);
        } else if !position.is_dead() {
            hint.recommend_by_tactic(node, favourite);
        }
        Some(hint)
    }

    /// One fork is not the whole danger if the `last` move was a double.
    pub fn against(mut self, last: Option<Move>) -> Self {
        if let Some(Danger::Fork(_)) = self.danger
            && let Some(double) = last.and_then(Double::made_by)
        {
            self.danger = Some(Danger::Double(double));
        }
        self
    }

    /// The cells to play, with `first` first.
    pub fn in_order(&self) -> impl Iterator<Item = Cell> {
        let first = self.cells & self.first.into();
        first.chain(self.cells - first)
    }

    fn unproved(&self) -> impl Iterator<Item = Cell> {
        self.in_order().filter(|&cell| worth_of(&self.rated, cell) == Some(Worth::Unknown))
    }

    /// Whether its advice is proved, or is the only cell that is not proved to lose.
    pub fn is_certain(&self) -> bool {
        match self.worth {
            Worth::Unknown => self.cells.len() == 1 && self.others() == Others::Lose,
            _ => self.others() != Others::MayBeBetter,
        }
    }

    /// Whether the budget ended before any cell stood up to a second look.
    pub fn has_no_safe_move(&self) -> bool {
        self.worth == Worth::Unknown && self.cells.is_empty()
    }

    pub fn others(&self) -> Others {
        let rest = self.rated.iter().filter(|&&(cell, _)| !self.cells.has(cell));
        let rest: Vec<_> = rest.map(|&(_, worth)| worth).collect();
        if self.rated.iter().all(|&(_, worth)| worth == Worth::Draw) {
            Others::AreAsGood
        } else if !rest.is_empty() && rest.iter().all(|worth| worth.is_loss()) {
            Others::Lose
        } else if self.worth.is_win() || !rest.contains(&Worth::Unknown) {
            Others::AreNoBetter
        } else {
            Others::MayBeBetter
        }
    }

    /// A draw with many cells free is too long to learn from.
    pub fn has_best_play(&self) -> bool {
        match self.worth {
            Worth::Win(_) | Worth::Loss(_) => true,
            Worth::Draw => self.rated.len() <= SOLVED_CELLS,
            Worth::Unknown => false,
        }
    }

    /// What a move is worth, if there are few enough for that to be worth reading.
    pub fn label(&self, cell: Cell) -> Option<Worth> {
        if self.rated.len() <= SOLVED_CELLS { worth_of(&self.rated, cell) } else { None }
    }

    fn recommend_by_tactic(&mut self, node: &Node, favourite: Option<Cell>) {
        let equals = cells_worth(&self.rated, self.worth);
        if let Some(cell) = favourite.filter(|&cell| equals.has(cell)) {
            self.first = cell;
        } else if self.worth != Worth::Unknown {
            // Unknown moves are no equals: they come in the order of their estimates.
            self.first = Tactic::clearest(node, equals, None).unwrap_or(self.first);
        }
        let tactic = Tactic::of(node, self.first, None);
        self.cells = self.first.into();
        self.reason = tactic.map(Reason::Tactic);
        match (tactic, self.others()) {
            (_, Others::AreAsGood) => {}
            (None, Others::MayBeBetter) => {
                self.reason = Tactic::guess(node, self.first).map(Reason::Tactic);
            }
            _ => self.cells = self.cells | self.alternatives(node, tactic),
        }
    }

    /// Other cells that are as good as the first, for the same reason.
    fn alternatives(&self, node: &Node, tactic: Option<Tactic>) -> Cells {
        let is_alike = |&cell: &Cell| match (tactic, Tactic::of(node, cell, None)) {
            // The search may not know which end of an open row is the better one to block.
            (Some(Tactic::StopsFork(one)), Some(Tactic::StopsFork(other))) => {
                one.open_row == other.open_row
            }
            (one, other) => one == other && self.worth != Worth::Unknown,
        };
        let equals = cells_worth(&self.rated, self.worth) - self.first.into();
        equals.filter(is_alike).take(MOST_RECOMMENDED - 1).collect()
    }

    /// A block that is due is worth learning, even where it comes too late.
    fn recommend_blocks(&mut self, node: &Node) {
        let blocks = blocks_due(node);
        let longest_first =
            self.rated.iter().map(|&(cell, _)| cell).filter(|&cell| blocks.has(cell));
        let longest_first: Vec<_> = longest_first.take(MOST_RECOMMENDED).collect();
        self.first = longest_first.first().copied().unwrap_or(self.first);
        self.cells = longest_first.into_iter().collect();
    }
}

/// The cells that stop a threat, or else every fork, or failing that one fork.
fn blocks_due(node: &Node) -> Cells {
    let (threats, forks) = (node.wins(&node.opponent), rule::fork_cells(&node.pass()));
    if !threats.is_empty() || forks.is_empty() {
        return threats;
    }
    let spoilers: Cells = node.free.filter(|&cell| rule::stops_every_fork(node, cell)).collect();
    if spoilers.is_empty() { forks.take(1).collect() } else { spoilers }
}

/// What can be seen without a search.
fn plain_danger(node: &Node, block: Cell) -> Option<Danger> {
    match node.wins(&node.opponent) {
        Cells::NONE => Fork::find(&node.pass(), block).map(Danger::Fork),
        threats => Some(Danger::Threats(threats)),
    }
}
