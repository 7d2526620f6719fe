//! Spending the prover's budget on the moves that a survey left unknown.

use super::{Prover, Role};
use crate::engine::limits::{Budget, Share};
use crate::engine::node::Node;
use crate::engine::{Worth, symmetry};
use crate::rules::{Cell, Cells};

/// Enough to refute a move that overlooks a short attack.
const QUICK_LOOK: u32 = 2_000;

struct Proofs<'a> {
    root: &'a Node<'a>,
    moves: &'a mut [(Cell, Worth)],
    prover: &'a mut Prover,
    budget: &'a Budget,
    nodes_left: u32,
}

/// Proves what it can of `moves`, which come best first, with so many positions of the budget.
pub fn prove_unknown_moves(
    prover: &mut Prover,
    root: &Node,
    moves: &mut [(Cell, Worth)],
    budget: &Budget,
    nodes: u32,
) {
    let mut proofs = Proofs { root, moves, prover, budget, nodes_left: nodes };
    proofs.look_at_every_move(QUICK_LOOK);

    // Is the position won, or is it lost? Each question gets a short try before either gets long.
    let short_try = nodes / 8;
    proofs.seek_win(short_try);
    proofs.refute_best_moves(short_try);
    proofs.seek_win(proofs.long_try());
    proofs.refute_best_moves(proofs.long_try());

    proofs.look_at_every_move(proofs.even_share());
}

impl Proofs<'_> {
    fn long_try(&self) -> u32 {
        self.nodes_left / 4 * 3
    }

    /// What is left for each move that is still unknown.
    fn even_share(&self) -> u32 {
        self.nodes_left / self.unknown().len().max(1) as u32
    }

    fn unknown(&self) -> Vec<Cell> {
        let unknown = self.moves.iter().filter(|&&(_, worth)| worth == Worth::Unknown);
        unknown.map(|&(cell, _)| cell).collect()
    }

    fn has_win(&self) -> bool {
        self.moves.iter().any(|(_, worth)| worth.is_win())
    }

    fn seek_win(&mut self, nodes: u32) {
        if self.has_win() {
            return;
        }
        let (root, unknown) = (self.root, Cells::from_iter(self.unknown()));
        if let Ok(Some((cell, marks))) =
            self.spend(nodes, |prover, share| prover.winning_move(root, unknown, share))
        {
            symmetry::rate_alike(root, self.moves, cell, Worth::Win(marks));
        }
    }

    /// Goes down the list until a move stands up to the attack.
    fn refute_best_moves(&mut self, nodes: u32) {
        let reserve = self.nodes_left.saturating_sub(nodes);
        while let Some(&cell) = self.unknown().first() {
            if self.has_win() || !self.settle(cell, Role::Attacker, self.nodes_left - reserve) {
                return;
            }
        }
    }

    /// Where one move is known to win, others are likely to as well.
    fn look_at_every_move(&mut self, nodes_each: u32) {
        let also_for_wins = self.has_win();
        for cell in self.unknown() {
            let wins = also_for_wins && self.settle(cell, Role::Defender, nodes_each / 2);
            if !wins {
                self.settle(cell, Role::Attacker, nodes_each);
            }
        }
    }

    /// Whether the attacker is proved to win after `cell`, with the opponent in `role`.
    fn settle(&mut self, cell: Cell, role: Role, nodes: u32) -> bool {
        let after = self.root.play(cell);
        let Ok(Some(marks)) = self.spend(nodes, |prover, share| prover.prove(&after, role, share))
        else {
            return false;
        };
        let worth = match role {
            Role::Attacker => Worth::Loss(marks + 1),
            Role::Defender => Worth::Win(marks + 1),
        };
        symmetry::rate_alike(self.root, self.moves, cell, worth);
        true
    }

    fn spend<T>(&mut self, nodes: u32, task: impl FnOnce(&mut Prover, &mut Share) -> T) -> T {
        let mut share = self.budget.share(nodes.min(self.nodes_left));
        let before = share.left();
        let result = task(self.prover, &mut share);
        self.nodes_left -= before - share.left();
        result
    }
}
