//! Wins by threats alone, where every reply is a forced block. Five-in-a-row players call this
//! VCF, victory by continuous fours.

use crate::engine::limits::{Share, Stopped};
use crate::engine::node::Node;
use crate::rules::{Cell, Cells};

/// The prover finds longer chases by itself, and looking for them at every step does not pay.
const MOST_THREATS: u8 = 4;

pub struct Chase {
    pub first: Cell,
    /// The marks until the end, the first threat included.
    pub marks: u8,
    /// Its relevance zone. One more mark of the opponent's outside these cells leaves the chase
    /// as it is: it takes no cell that the chase needs, and at no step does it make a threat.
    pub zone: Cells,
}

/// A chase that wins for the mover, who must have no line to complete at once.
pub fn find(node: &Node, share: &mut Share) -> Result<Option<Chase>, Stopped> {
    follow(node, node.threat_moves(&node.mover), MOST_THREATS, share)
}

fn follow(
    node: &Node,
    follow_ups: Cells,
    threats_left: u8,
    share: &mut Share,
) -> Result<Option<Chase>, Stopped> {
    share.spend(1)?;
    let counter_threats = || node.threat_moves(&node.opponent);
    let blocks = node.wins(&node.opponent);
    if blocks.is_empty()
        && let Some(fork) = node.forks(&node.mover).next()
    {
        return Ok(Some(Chase {
            first: fork.cell,
            marks: 3,
            zone: fork.cells() | counter_threats(),
        }));
    }
    let moves = match blocks.len() {
        _ if threats_left == 0 || follow_ups.is_empty() => return Ok(None),
        0 => follow_ups & node.preparing_moves(&node.mover),
        1 => blocks & node.threat_moves(&node.mover),
        _ => return Ok(None),
    };
    for cell in moves {
        let threatened = node.play(cell);
        let threats = threatened.wins(&threatened.opponent);
        let rest = match threats.only() {
            Some(block) => {
                let blocked = threatened.play(block);
                follow(&blocked, blocked.threat_moves_in_line_with(cell), threats_left - 1, share)?
            }
            None => Some(Chase { first: cell, marks: 1, zone: Cells::NONE }),
        };
        if let Some(rest) = rest {
            let zone = rest.zone | threats | cell.into() | counter_threats();
            return Ok(Some(Chase { first: cell, marks: rest.marks + 2, zone }));
        }
    }
    Ok(None)
}
