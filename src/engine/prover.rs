//! Depth-first proof-number search for a win by one side, the attacker.
//!
//! It always works on the line of play that looks cheapest to settle, so it follows forcing play
//! far beyond the horizon of `search`. The attacker tries only promising moves. The defender tries
//! every move but those that a `chase` is proved to beat, so a win that it finds is a proof.

pub mod chase;
mod proofs;

pub use proofs::prove_unknown_moves;

use super::limits::{Share, Stopped};
use super::node::Node;
use super::table::Transpositions;
use crate::rules::{Cell, Cells};

const TABLE_BITS: usize = 17;
const IMPOSSIBLE: u32 = 1 << 28;

// The guesses at the work that an unvisited position takes. They were tuned on wins on 9×9.
const PER_ATTACK_RANK: u32 = 24;
const PER_WEIGHT_BELOW_BEST_ATTACK: u32 = 6;
/// A threat that starts no chase mostly wastes a line.
const PER_IDLE_THREAT: u32 = 60;
const PER_DEFENCE: u32 = 8;
const PER_DEFENCE_RANK: u32 = 6;
/// How many moves that threaten nothing soon the attacker also tries.
const QUIET_ATTACKS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Attacker,
    Defender,
}

impl Role {
    fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// The work that seems to be left in showing that the mover succeeds in their role, and in showing
/// that they fail: the proof and disproof numbers. Zero means that it is shown.
#[derive(Clone, Copy)]
struct Work {
    to_succeed: u32,
    to_fail: u32,
}

impl Work {
    const UNLIMITED: Self = Self { to_succeed: IMPOSSIBLE, to_fail: IMPOSSIBLE };

    fn reaches(self, limit: Self) -> bool {
        self.to_succeed >= limit.to_succeed || self.to_fail >= limit.to_fail
    }
}

/// What is known of a position.
#[derive(Clone, Copy)]
struct Finding {
    role: Role,
    work: Work,
    /// The moves that are worth trying.
    moves: Cells,
    /// The longest win for the attacker that is proved so far, over the defences tried or left out.
    marks: u8,
}

impl Finding {
    fn success(role: Role, marks: u8) -> Self {
        Self { role, work: Work { to_succeed: 0, to_fail: IMPOSSIBLE }, moves: Cells::NONE, marks }
    }

    fn failure(role: Role, marks: u8) -> Self {
        Self { role, work: Work { to_succeed: IMPOSSIBLE, to_fail: 0 }, moves: Cells::NONE, marks }
    }

    fn open(role: Role, moves: Cells, marks: u8) -> Self {
        let to_fail = match role {
            Role::Attacker => 1,
            Role::Defender => 1 + moves.len() as u32 * PER_DEFENCE,
        };
        Self { role, work: Work { to_succeed: 1, to_fail }, moves, marks }
    }

    /// The marks until the attacker wins, if that is proved.
    fn attacker_wins_in(self) -> Option<u8> {
        match (self.role, self.work) {
            (Role::Attacker, Work { to_succeed: 0, .. }) => Some(self.marks),
            (Role::Defender, Work { to_fail: 0, .. }) => Some(self.marks),
            _ => None,
        }
    }
}

/// A move, and what is known of the position after it.
struct Branch {
    cell: Cell,
    work: Work,
    marks: u8,
}

/// It answers one question: can the attacker force a win? A yes is a proof, though not of the
/// quickest win. Anything else proves nothing, so it must never be taken for a draw. What it learns
/// stays in its table from one call to the next.
pub struct Prover {
    table: Transpositions<Finding>,
}

impl Prover {
    pub fn new(root: &Node) -> Self {
        Self { table: Transpositions::new(root, TABLE_BITS) }
    }

    /// The marks until the attacker wins, with the mover in `role`, or `None` if no attack that it
    /// tries does win. After a stop, another call goes on from what the table holds.
    pub fn prove(
        &mut self,
        node: &Node,
        role: Role,
        share: &mut Share,
    ) -> Result<Option<u8>, Stopped> {
        Ok(self.explore(node, role, Work::UNLIMITED, share)?.attacker_wins_in())
    }

    /// One of `moves` that wins for the mover, and the marks until the end. None may end the round.
    pub fn winning_move(
        &mut self,
        node: &Node,
        moves: Cells,
        share: &mut Share,
    ) -> Result<Option<(Cell, u8)>, Stopped> {
        let mut branches = self.branches(node, Role::Attacker, moves, share)?;
        let start = Finding::open(Role::Attacker, moves, 0);
        let found = self.work_on(node, start, &mut branches, Work::UNLIMITED, share)?;
        let best = branches.iter().find(|branch| branch.work.to_fail == 0);
        Ok(best.map(|branch| (branch.cell, found.marks)))
    }

    /// Works on a position until it is settled, or the work left reaches `limit`.
    fn explore(
        &mut self,
        node: &Node,
        role: Role,
        limit: Work,
        share: &mut Share,
    ) -> Result<Finding, Stopped> {
        let mut finding = match self.recall(node, role) {
            Some(known) => known,
            None => first_look(node, role, share)?,
        };
        if !finding.work.reaches(limit) {
            let mut branches = self.branches(node, role, finding.moves, share)?;
            finding = self.work_on(node, finding, &mut branches, limit, share)?;
        }
        self.table.insert(node, finding);
        Ok(finding)
    }

    fn work_on(
        &mut self,
        node: &Node,
        mut finding: Finding,
        branches: &mut [Branch],
        limit: Work,
        share: &mut Share,
    ) -> Result<Finding, Stopped> {
        loop {
            share.spend(1)?;
            if let Some(best) = (0..branches.len()).min_by_key(|&at| branches[at].work.to_fail) {
                branches.swap(0, best);
            }
            finding = summed_up(finding, branches);
            let [best, others @ ..] = branches else { return Ok(finding) };
            if finding.work.reaches(limit) {
                return Ok(finding);
            }
            // It stays with the best move until that looks clearly dearer than the next, since
            // each change of mind has to walk down the tree again.
            let rival = others.iter().map(|other| other.work.to_fail).min().unwrap_or(IMPOSSIBLE);
            let limit_for_best = Work {
                to_succeed: limit.to_fail - finding.work.to_fail + best.work.to_succeed,
                to_fail: limit.to_succeed.min(rival + rival / 2 + 1),
            };
            let after =
                self.explore(&node.play(best.cell), finding.role.other(), limit_for_best, share)?;
            (best.work, best.marks) = (after.work, after.marks);
        }
    }

    fn recall(&self, node: &Node, role: Role) -> Option<Finding> {
        self.table.get(node).filter(|known| known.role == role)
    }

    /// Both sides look first at the cells on the attacker's best lines.
    fn branches(
        &self,
        node: &Node,
        role: Role,
        moves: Cells,
        share: &mut Share,
    ) -> Result<Vec<Branch>, Stopped> {
        share.spend(moves.len() as u32)?;
        let attacker = if role == Role::Attacker { &node.mover } else { &node.opponent };
        let threats = node.threat_moves(&node.mover);
        let mut branches = Vec::with_capacity(moves.len());
        let mut best_weight = 0;
        for (rank, (cell, weight)) in (0..).zip(node.ranked_for(attacker, moves)) {
            best_weight = best_weight.max(weight);
            let guess = match role {
                Role::Attacker => {
                    let below_best = best_weight.abs_diff(weight) * PER_WEIGHT_BELOW_BEST_ATTACK;
                    let idle = if threats.has(cell) { PER_IDLE_THREAT } else { 0 };
                    Work { to_succeed: 1, to_fail: 2 + rank * PER_ATTACK_RANK + below_best + idle }
                }
                Role::Defender => {
                    Work { to_succeed: PER_DEFENCE, to_fail: 1 + rank * PER_DEFENCE_RANK }
                }
            };
            branches.push(match self.recall(&node.play(cell), role.other()) {
                Some(Finding { work, marks, .. }) => Branch { cell, work, marks },
                None => Branch { cell, work: guess, marks: 0 },
            });
        }
        Ok(branches)
    }
}

/// What threats alone say of a position, and which moves they leave.
fn first_look(node: &Node, role: Role, share: &mut Share) -> Result<Finding, Stopped> {
    if !node.wins(&node.mover).is_empty() {
        return Ok(Finding::success(role, 1));
    }
    let blocks = node.wins(&node.opponent);
    match blocks.len() {
        0 => {}
        1 => return Ok(Finding::open(role, blocks, 0)),
        _ => return Ok(Finding::failure(role, 2)),
    }
    if let Some(chase) = chase::find(node, share)? {
        return Ok(Finding::success(role, chase.marks));
    }
    let [mover, opponent] = node.prospects();
    match role {
        Role::Attacker if !mover.can_win => return Ok(Finding::failure(role, 0)),
        Role::Defender if !opponent.can_win => return Ok(Finding::success(role, 0)),
        _ => {}
    }
    if let Some(defences) = node.defences() {
        return Ok(Finding::open(role, defences, 4));
    }
    if let Some(chase) = chase::find(&node.pass(), share)? {
        return Ok(Finding::open(role, chase.zone & node.free, chase.marks + 1));
    }
    let moves = match role {
        Role::Attacker => promising_attacks(node),
        Role::Defender => node.free,
    };
    Ok(Finding::open(role, moves, 0))
}

fn promising_attacks(node: &Node) -> Cells {
    let forcing = node.threat_moves(&node.mover) | node.preparing_moves(&node.mover);
    let quiet = node.ranked_for(&node.mover, node.free - forcing).take(QUIET_ATTACKS);
    forcing | quiet.map(|(cell, _)| cell).collect()
}

/// The mover succeeds if the other side fails after one move, and fails if it succeeds after all.
/// The branch that is closest to such a success comes first.
fn summed_up(finding: Finding, branches: &[Branch]) -> Finding {
    let to_fail: u64 = branches.iter().map(|branch| u64::from(branch.work.to_succeed)).sum();
    match branches.first() {
        Some(best) if best.work.to_fail == 0 => Finding::success(finding.role, best.marks + 1),
        Some(best) if to_fail > 0 => {
            let to_fail = to_fail.min(u64::from(IMPOSSIBLE - 1)) as u32;
            Finding { work: Work { to_succeed: best.work.to_fail, to_fail }, ..finding }
        }
        _ => {
            let longest =
                branches.iter().map(|branch| branch.marks + 1).fold(finding.marks, u8::max);
            Finding::failure(finding.role, longest)
        }
    }
}
