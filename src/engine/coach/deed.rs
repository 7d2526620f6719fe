//! The main thing that a step's move did. Its sentence and its tags are both read from this.

use super::{Double, Fork, Mistake, Prong, Step, Tactic, Track, rule};
use crate::engine::node::{Lines, Node};
use crate::rules::{Cell, Cells, Mark, Move, Position};

/// The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Wins(Track),
    /// The story's first fork, with the threats that the mover then has.
    Forks(Threats, Aside),
    PassesUpAWin(Threats),
    /// It blocks none of these.
    LeavesOpen(Threats, MissedBlock),
    /// The move that lost was a threat, and its block in this cell is a fork.
    Backfires(Cell),
    /// The move that lost, and where the winner forked after it, if they did.
    Loses(Option<Cell>),
    /// The opponent can still win in these cells.
    BlocksOne(Track, Cells),
    /// It makes threats of its own in these cells, if there are any.
    Blocks(Track, Cells),
    /// It answers one half of a double.
    StopsOne {
        stopped: Prong,
        fork_left: Cell,
        threats: Cells,
    },
    Threatens(Cells),
    AllowsFork(Cell),
    PreparesFork(Fork),
    Quiet(Option<Tactic>),
}

/// What else is true of a fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Nothing,
    IsABlock,
    PassesUpAWin(Cell),
}

/// What would have come of blocking a threat that was left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissedBlock {
    /// It was due, or there were too many threats to block.
    GoesUnsaid,
    PutsOffTheEnd,
    MeetsAFork(Cell),
}

/// A side's lines that need one more mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threats {
    pub lines: Cells,
    /// Where that mark would go.
    pub gaps: Cells,
    /// Where the first of them lies.
    pub track: Track,
}

/// What a side can do in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Win(Mark),
    Fork(Mark),
}

impl Deed {
    /// Every cell in which it tells of a win or a fork, where `mover` did it.
    fn chances(self, mover: Mark) -> Vec<(Cell, Chance)> {
        let wins = |cells: Cells, mark| cells.map(|cell| (cell, Chance::Win(mark))).collect();
        let fork = |cell, mark| vec![(cell, Chance::Fork(mark))];
        let opponent = mover.other();
        match self {
            Self::Forks(Threats { gaps, .. }, _)
            | Self::PassesUpAWin(Threats { gaps, .. })
            | Self::Blocks(_, gaps)
            | Self::Threatens(gaps) => wins(gaps, mover),
            Self::LeavesOpen(open, MissedBlock::MeetsAFork(cell)) => {
                [wins(open.gaps, opponent), fork(cell, opponent)].concat()
            }
            Self::LeavesOpen(Threats { gaps, .. }, _) | Self::BlocksOne(_, gaps) => {
                wins(gaps, opponent)
            }
            Self::StopsOne { fork_left, threats, .. } => {
                [wins(threats, mover), fork(fork_left, opponent)].concat()
            }
            Self::Backfires(cell) | Self::Loses(Some(cell)) | Self::AllowsFork(cell) => {
                fork(cell, opponent)
            }
            Self::PreparesFork(prepared) => fork(prepared.cell, mover),
            Self::Wins(_) | Self::Loses(None) | Self::Quiet(_) => Vec::new(),
        }
    }
}

impl Step<'_> {
    /// Those that its deed tells of, less any fork that only a later board would have.
    pub fn chances(self) -> Vec<(Cell, Chance)> {
        let (mover, now) = (self.played.mark(), self.played.after());
        let mut chances = self.deed().chances(mover);
        chances.retain(|&(cell, chance)| match chance {
            Chance::Fork(mark) if mark != mover => makes_two_threats(Move { before: now, cell }),
            // These were found on this very board.
            Chance::Fork(_) | Chance::Win(_) => true,
        });
        chances
    }

    pub fn deed(self) -> Deed {
        let (Move { before, cell }, after) = (*self.played, self.played.after());
        let (ours, theirs) = (before.turn(), after.turn());
        let through_the_cell = |mark| threats(before, mark).find(|line| line.has(cell));
        if let Some(line) = through_the_cell(ours) {
            return Deed::Wins(Track::of(line));
        }
        let (could_win, can_win) = (Threats::of(before, ours), Threats::of(after, ours));
        let blocked = through_the_cell(theirs).map(Track::of);
        if let Some(made) = can_win
            && self.story.fork() == Some(self)
        {
            let aside = match (could_win.and_then(|it| it.gaps.min()), blocked) {
                (Some(win), _) => Aside::PassesUpAWin(win),
                (None, Some(_)) => Aside::IsABlock,
                (None, None) => Aside::Nothing,
            };
            return Deed::Forks(made, aside);
        }
        let lines = Lines::new(before.rules());
        let (node, made) = (Node::new(&lines, before), can_win.map_or(Cells::NONE, |it| it.gaps));
        match (could_win, Threats::of(after, theirs), blocked, self.mistake()) {
            (Some(wins), ..) => Deed::PassesUpAWin(wins),
            (_, Some(open), None, _) => Deed::LeavesOpen(open, self.missed_block(&node, open)),
            (.., Some(Mistake { forking_block: Some(block), .. })) => Deed::Backfires(block),
            (.., Some(_)) => Deed::Loses(self.story.fork().map(|fork| fork.played.cell)),
            (_, Some(open), Some(track), _) => Deed::BlocksOne(track, open.gaps),
            (_, None, Some(track), _) => Deed::Blocks(track, made),
            (None, None, None, None) => self.unforced_deed(&node, made),
        }
    }

    fn missed_block(self, node: &Node, open: Threats) -> MissedBlock {
        let was_lost_already = self.story.mistake.is_some_and(|mistake| {
            mistake.played.mark() == self.played.mark() && mistake.played != *self.played
        });
        match open.gaps.only() {
            Some(gap) if was_lost_already => {
                let forks = rule::safe_forks(&node.play(gap)) - self.played.cell.into();
                forks.min().map_or(MissedBlock::PutsOffTheEnd, MissedBlock::MeetsAFork)
            }
            _ => MissedBlock::GoesUnsaid,
        }
    }

    /// What a move did where neither side had a threat. It has made these `threats`.
    fn unforced_deed(self, node: &Node, threats: Cells) -> Deed {
        let cell = self.played.cell;
        let their_forks = rule::fork_cells(&node.play(cell));
        // Of several, the one that is about to be played.
        let next = self.story.moves.get(self.index + 1).map(|next| next.cell);
        let their_fork = next.filter(|&next| their_forks.has(next)).or(their_forks.min());
        match (their_fork, self.stopped_prong()) {
            (Some(fork_left), Some(stopped)) => Deed::StopsOne { stopped, fork_left, threats },
            _ if !threats.is_empty() => Deed::Threatens(threats),
            (Some(fork), None) => Deed::AllowsFork(fork),
            // A double is told by its lines, and singles out no one fork.
            (None, _) if Double::of(node, cell).is_some() => Deed::Quiet(None),
            (None, _) => match Tactic::of(node, cell, None).or_else(|| Tactic::guess(node, cell)) {
                Some(Tactic::SetsUpFork(fork)) => Deed::PreparesFork(fork),
                tactic => Deed::Quiet(tactic),
            },
        }
    }

    /// The half that this move stops, if the move before was a double.
    fn stopped_prong(self) -> Option<Prong> {
        let double = Double::made_by(self.story.moves[self.index.checked_sub(1)?])?;
        double.prongs.into_iter().find(|prong| prong.stoppers.has(self.played.cell))
    }
}

impl Threats {
    fn of(position: Position, mark: Mark) -> Option<Self> {
        let track = Track::of(threats(position, mark).next()?);
        let lines: Cells = threats(position, mark).collect();
        Some(Self { lines, gaps: lines & position.free(), track })
    }
}

/// The lines of `mark` that need one more.
fn threats(position: Position, mark: Mark) -> impl Iterator<Item = Cells> {
    let open_lines = (position.cells_of(mark) | position.free()).lines(position.rules().win());
    open_lines.filter(move |&line| (line & position.free()).len() == 1)
}

/// Two lines that lack the same cell are one threat, since one block is enough.
pub fn makes_two_threats(played: Move) -> bool {
    let after = played.after();
    let made: Cells = threats(after, played.mark()).filter(|line| line.has(played.cell)).collect();
    (made & after.free()).len() > 1
}
