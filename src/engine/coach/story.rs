//! Moves that are told one at a time. It needs no search.

use super::deed::{Deed, makes_two_threats};
use super::{Double, Mistake};
use crate::rules::{Cells, Move};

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
        if let Deed::PassesUpAWin(_) | Deed::LeavesOpen(..) = first.deed() {
            return Some(first);
        }
        let mut by_the_loser = self.steps().step_by(2);
        self.fork().or_else(|| by_the_loser.find(|it| matches!(it.deed(), Deed::LeavesOpen(..))))
    }
}

impl Step<'_> {
    /// If this is the move that lost.
    pub fn mistake(self) -> Option<Mistake> {
        self.story.mistake.filter(|mistake| mistake.played == *self.played)
    }

    pub fn is_last(self) -> bool {
        self.index + 1 == self.story.moves.len()
    }

    /// Whatever else the move did.
    pub fn double(self) -> Option<Double> {
        Double::made_by(*self.played)
    }

    /// The lines of one move that makes two: at the fork, and at a double.
    pub fn shaded(self) -> Cells {
        match self.deed() {
            Deed::Forks(threats, _) => threats.lines,
            _ => self.double().map_or(Cells::NONE, Double::lines),
        }
    }
}
