//! The baseline: Monte Carlo tree search, with UCB1 and uniformly random playouts.

use fastrand::Rng;
use tictactoe::rules::{Cell, Mark, Outcome, Position};

const PLAYOUTS: u32 = 10_000;

struct Tree {
    position: Position,
    untried: Vec<Cell>,
    children: Vec<(Cell, Tree)>,
    visits: f64,
    /// Points for the side that moved into this position.
    points: f64,
}

/// The most visited move.
pub fn choose(position: Position, seed: u64) -> Option<Cell> {
    let mut rng = Rng::with_seed(seed);
    let mut tree = Tree::new(position, &mut rng);
    (0..PLAYOUTS).for_each(|_| _ = tree.grow(&mut rng));
    let best = tree.children.iter().max_by(|(_, a), (_, b)| a.visits.total_cmp(&b.visits));
    best.map(|&(cell, _)| cell)
}

pub fn points(outcome: Outcome, mark: Mark) -> f64 {
    match outcome {
        Outcome::Win(winner) => f64::from(winner == mark),
        Outcome::Draw => 0.5,
    }
}

impl Tree {
    fn new(position: Position, rng: &mut Rng) -> Self {
        let mut untried: Vec<_> = position.legal_moves().collect();
        rng.shuffle(&mut untried);
        Self { position, untried, children: Vec::new(), visits: 0.0, points: 0.0 }
    }

    fn grow(&mut self, rng: &mut Rng) -> Outcome {
        let outcome = if self.visits == 0.0 || self.position.outcome().is_some() {
            // The untried moves are shuffled, so playing them in order is a random game.
            let play = |position: Position, &cell| position.play(cell).map_err(|_| position);
            let (Ok(end) | Err(end)) = self.untried.iter().try_fold(self.position, play);
            end.outcome().unwrap()
        } else if let Some(cell) = self.untried.pop() {
            let mut child = Self::new(self.position.play(cell).unwrap(), rng);
            let outcome = child.grow(rng);
            self.children.push((cell, child));
            outcome
        } else {
            let doubt = 2.0 * self.visits.ln();
            let bound = |tree: &Self| tree.points / tree.visits + (doubt / tree.visits).sqrt();
            let children = self.children.iter_mut().map(|(_, child)| child);
            children.max_by(|a, b| bound(a).total_cmp(&bound(b))).unwrap().grow(rng)
        };
        self.visits += 1.0;
        self.points += points(outcome, self.position.turn().other());
        outcome
    }
}
