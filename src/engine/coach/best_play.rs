//! The rest of a round whose result is proved, read back from the searches that proved it.

use std::iter;

use super::{rule, worth_of};
use crate::engine::Worth;
use crate::engine::limits::Budget;
use crate::engine::node::{Lines, Node};
use crate::engine::prover::{Role, chase};
use crate::engine::survey::{self, Survey};
use crate::rules::{Cell, Cells, Move, Position};

/// Enough to read a proof from its table, or to find a short one anew.
const FIRST_TRY: u32 = 2_000;
/// Beyond this, any win will do, even one that is longer than was promised.
const LAST_TRY_FOR_SPEED: u32 = 32_000;
/// How many of the likeliest defences are compared.
const DEFENCES: usize = 8;

/// The moves to the end, from `first` or else from the best, unless the result is not proved or the
/// budget runs out.
pub fn best_play(start: Position, first: Option<Cell>, budget: &Budget) -> Option<Vec<Move>> {
    let lines = Lines::new(start.rules());
    let root = Node::new(&lines, start);
    let survey = Survey::in_order_of_promise(&root, budget);
    let cell = first.unwrap_or(survey.moves.first()?.0);
    let opening = Move { before: start, cell };
    let (winner, promised) = match worth_of(&survey.moves, cell)? {
        Worth::Win(marks) => (Some(start.turn()), marks),
        Worth::Loss(marks) => (Some(start.turn().other()), marks),
        Worth::Draw => (None, 0),
        // The hint's second look has proved it from the other side.
        Worth::Unknown if first.is_some() => {
            return Some([vec![opening], best_play(opening.after(), None, budget)?].concat());
        }
        Worth::Unknown => return None,
    };
    let mut proof = Proof { survey, budget };

    let mut line = vec![opening];
    let mut position = opening.after();
    while position.outcome().is_none() {
        let node = Node::new(&lines, position);
        // A threat is blocked even where nothing would last longer than ignoring it.
        let forced = node.wins(&node.mover).chain(node.wins(&node.opponent)).next();
        let cell = match forced {
            Some(cell) => cell,
            None if survey::is_always_solved(&node) => proof.exact_move(&node)?,
            None if winner == Some(position.turn()) => {
                proof.quickest_win(&node, promised.saturating_sub(line.len() as u8))?
            }
            None => proof.longest_defence(&node)?,
        };
        line.push(Move { before: position, cell });
        position = position.play(cell).ok()?;
    }
    Some(line)
}

struct Proof<'a> {
    /// Its searches remember most of what they have proved.
    survey: Survey<'a>,
    budget: &'a Budget,
}

impl Proof<'_> {
    fn exact_move(&mut self, node: &Node) -> Option<Cell> {
        self.survey.search.exact_move(node, &mut self.budget.share(self.budget.left()))
    }

    /// A table can forget, so the searches get ever more until one of them has the win again.
    fn quickest_win(&mut self, node: &Node, promised: u8) -> Option<Cell> {
        let budget = self.budget;
        let chased = chase::find(node, &mut budget.share(FIRST_TRY)).unwrap_or(None);
        let chased = chased.map(|chase| (chase.first, chase.marks));
        let tries = iter::successors(Some(FIRST_TRY), |nodes| nodes.checked_mul(4));
        for nodes in tries.take_while(|_| budget.left() >= FIRST_TRY) {
            let proved =
                self.survey.prover().winning_move(node, node.free, &mut budget.share(nodes));
            let searched =
                self.survey.search.winning_move(node, promised, &mut budget.share(nodes));
            let wins = [searched, chased, proved.unwrap_or(None)];
            if let Some((cell, marks)) = wins.into_iter().flatten().min_by_key(|&(_, marks)| marks)
                && (marks <= promised || nodes >= LAST_TRY_FOR_SPEED)
            {
                return Some(cell);
            }
        }
        None
    }

    /// Of the likeliest defences, the one against which the win takes longest.
    fn longest_defence(&mut self, node: &Node) -> Option<Cell> {
        let mut longest = None;
        for (cell, _) in node.ranked_for(&node.opponent, defences(node)).take(DEFENCES) {
            let mut share = self.budget.share(FIRST_TRY);
            let proof = self.survey.prover().prove(&node.play(cell), Role::Attacker, &mut share);
            // What is hard to beat is taken to last longest.
            let Ok(Some(marks)) = proof else { return Some(cell) };
            if longest.is_none_or(|(_, most)| marks > most) {
                longest = Some((cell, marks));
            }
        }
        longest.map(|(cell, _)| cell)
    }
}

fn defences(node: &Node) -> Cells {
    match node.defences() {
        // No move stops every fork, but taking one of them is still a try.
        Some(Cells::NONE) => rule::fork_cells(&node.pass()),
        Some(defences) => defences,
        None => node.free,
    }
}
