//! The best moves of a position, with the reason that a teacher would give.

use super::{Tactic, Track};
use crate::engine::node::{Lines, Node};
use crate::engine::survey::{self, SOLVED_CELLS};
use crate::engine::{Budget, Worth};
use crate::rules::{Cell, Cells, Position};

const MOST_RECOMMENDED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The best move, or in a lost position the longest defence.
    pub first: Cell,
    pub worth: Worth,
    pub lesson: Lesson,
    rated: Vec<(Cell, Worth)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The reasons are true of each of the cells, which start with `first`.
    Play {
        cells: Vec<Cell>,
        reasons: Vec<Tactic>,
        others: Others,
    },
    Lost(Danger),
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

/// What the winner threatens in a lost position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    TwoThreats([Cell; 2]),
    Threat(Cell),
    Fork(Cell),
    /// The line on which the winner has come furthest.
    Building(Option<Track>),
}

impl Hint {
    /// It leads with `favourite` if no move is known to be better.
    pub fn find(position: Position, favourite: Option<Cell>, budget: &Budget) -> Option<Self> {
        let rated = survey::analyze(position, budget);
        let &(top, worth) = rated.first()?;
        let lines = Lines::new(position.rules());
        let node = Node::new(&lines, position);
        let equals: Cells =
            rated.iter().filter(|(_, other)| *other == worth).map(|&(cell, _)| cell).collect();
        let first = match (favourite, worth) {
            (Some(cell), _) if equals.has(cell) => cell,
            // Unknown moves come in the order of their estimates.
            (_, Worth::Unknown) => top,
            _ => Tactic::clearest(&node, equals, worth, None)?,
        };
        if worth.is_loss() {
            return Some(Self { first, worth, lesson: Lesson::Lost(danger(&node)), rated });
        }

        let reasons = Tactic::reasons(&node, first, worth, None);
        let mut cells = vec![first];
        let has_alternatives = match reasons[..] {
            // The search may not know which end is the better one to block.
            [Tactic::BlocksOpenLine(..)] => true,
            // The fork's own cell could be among them, and would be named twice.
            [Tactic::StopsFork(_)] => false,
            _ => worth != Worth::Unknown,
        };
        if has_alternatives {
            let alike = |&cell: &Cell| Tactic::reasons(&node, cell, worth, None) == reasons;
            cells.extend((equals - first.into()).filter(alike).take(MOST_RECOMMENDED - 1));
        }
        let others = others(&rated, &cells, worth);
        if position.is_dead() {
            cells.clear();
        }
        Some(Self { first, worth, lesson: Lesson::Play { cells, reasons, others }, rated })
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
    pub fn worth_of(&self, cell: Cell) -> Option<Worth> {
        let &(_, worth) = self.rated.iter().find(|&&(rated, _)| rated == cell)?;
        if self.rated.len() <= SOLVED_CELLS { Some(worth) } else { None }
    }
}

fn others(rated: &[(Cell, Worth)], recommended: &[Cell], best: Worth) -> Others {
    let rest = rated.iter().filter(|(cell, _)| !recommended.contains(cell));
    let rest: Vec<_> = rest.map(|&(_, worth)| worth).collect();
    if rated.iter().all(|&(_, worth)| worth == Worth::Draw) {
        Others::AreAsGood
    } else if !rest.is_empty() && rest.iter().all(|worth| worth.is_loss()) {
        Others::Lose
    } else if best.is_win() || !rest.contains(&Worth::Unknown) {
        Others::AreNoBetter
    } else {
        Others::MayBeBetter
    }
}

fn danger(node: &Node) -> Danger {
    let mut threats = node.wins(&node.opponent);
    match (threats.next(), threats.next(), node.forks(&node.opponent).next()) {
        (Some(one), Some(other), _) => Danger::TwoThreats([one, other]),
        (Some(threat), None, _) => Danger::Threat(threat),
        (None, _, Some(fork)) => Danger::Fork(fork.cell),
        (None, _, None) => {
            let begun = |gaps| {
                node.free.flat_map(move |cell| node.lines_through(cell, &node.opponent, gaps))
            };
            Danger::Building((2..node.line_length()).flat_map(begun).next().map(Track::of))
        }
    }
}
