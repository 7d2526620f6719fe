//! Moves that are told one at a time, and the main thing that each did. It needs no search.

use super::{Fork, Mistake, Tactic, Track};
use crate::engine::node::{Lines, Node};
use crate::rules::{Cell, Cells, Mark, Move, Position};

/// The end of a round: as it was played from the move that lost, or as best play would go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Story<'a> {
    pub moves: &'a [Move],
    /// The first of the moves, if they were played.
    pub mistake: Option<Mistake>,
}

/// One move of a story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<'a> {
    pub story: Story<'a>,
    pub index: usize,
    pub played: &'a Move,
}

/// The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Wins(Track),
    /// The story's first fork, with the threats that the mover then has.
    Forks(Threats, Aside),
    PassesUpAWin(Threats),
    /// It blocks none of these.
    LeavesOpen(Threats),
    /// The opponent can still win in these cells.
    BlocksOne(Track, Cells),
    /// It makes threats of its own in these cells, if there are any.
    Blocks(Track, Cells),
    Threatens(Cells),
    AllowsFork(Fork),
    Quiet(Option<Tactic>),
}

/// What else is true of a fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Nothing,
    IsABlock,
    PassesUpAWin(Cell),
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

impl<'a> Story<'a> {
    pub fn steps(self) -> impl Iterator<Item = Step<'a>> {
        self.moves.iter().enumerate().map(move |(index, played)| Step {
            story: self,
            index,
            played,
        })
    }

    /// The winner's first.
    pub fn fork(self) -> Option<Step<'a>> {
        let (last, earlier) = self.moves.split_last()?;
        let mut steps = self.steps().take(earlier.len());
        steps.find(|step| step.played.mark() == last.mark() && makes_two_threats(*step.played))
    }

    /// The losing move if it missed a win or a block, or else the fork. With no fork, the winner
    /// needed a block to be missed later.
    pub fn decider(self) -> Option<Step<'a>> {
        let first = self.steps().next()?;
        if let Deed::PassesUpAWin(_) | Deed::LeavesOpen(_) = first.deed() {
            return Some(first);
        }
        self.fork().or_else(|| self.steps().find(|step| matches!(step.deed(), Deed::LeavesOpen(_))))
    }
}

impl Step<'_> {
    /// If this is the move that lost.
    pub fn mistake(self) -> Option<Mistake> {
        self.story.mistake.filter(|mistake| mistake.played == *self.played)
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
        match (could_win, Threats::of(after, theirs), blocked, can_win) {
            (Some(wins), ..) => Deed::PassesUpAWin(wins),
            (_, Some(open), None, _) => Deed::LeavesOpen(open),
            (_, Some(open), Some(track), _) => Deed::BlocksOne(track, open.gaps),
            (_, _, Some(track), made) => {
                Deed::Blocks(track, made.map_or(Cells::NONE, |it| it.gaps))
            }
            (.., Some(made)) => Deed::Threatens(made.gaps),
            (None, None, None, None) => quiet_deed(*self.played),
        }
    }
}

impl Threats {
    fn of(position: Position, mark: Mark) -> Option<Self> {
        let track = Track::of(threats(position, mark).next()?);
        let lines: Cells = threats(position, mark).collect();
        Some(Self { lines, gaps: lines & position.free(), track })
    }
}

fn threats(position: Position, mark: Mark) -> impl Iterator<Item = Cells> {
    let open_lines = (position.cells_of(mark) | position.free()).lines(position.rules().win());
    open_lines.filter(move |&line| (line & position.free()).len() == 1)
}

/// Two lines that lack the same cell are one threat, since one block is enough.
fn makes_two_threats(played: Move) -> bool {
    let after = played.after();
    let made: Cells = threats(after, played.mark()).filter(|line| line.has(played.cell)).collect();
    (made & after.free()).len() > 1
}

/// What a move did where neither side has a threat.
fn quiet_deed(Move { before, cell }: Move) -> Deed {
    let lines = Lines::new(before.rules());
    let node = Node::new(&lines, before);
    match Fork::find(&node.play(cell), cell) {
        Some(fork) => Deed::AllowsFork(fork),
        None => Deed::Quiet(Tactic::of(&node, cell, None).or_else(|| Tactic::guess(&node, cell))),
    }
}
