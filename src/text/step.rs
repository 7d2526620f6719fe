//! What a step of see why or of best play says of its move.

use super::tactic::{along, line};
use super::{Wording, Words, double};
use crate::engine::{Aside, Deed, Double, Fork, MissedBlock, Prong, Step, Threats};
use crate::rules::{Cell, Cells, Move};

const TOO_MANY: &str = "One move cannot stop both.";

impl Words<'_> {
    /// Each names its move, so that it can be read alone.
    pub fn step(self, step: Step) -> Wording {
        let (deed, double) = (step.deed(), step.double());
        let told = |words: Self| match double {
            Some(double) => words.double(step, double, deed),
            None => words.deed(&words.move_by_name(*step.played), *step.played, deed),
        };
        Wording::new(told(self).full, told(self.by_marks()).shortest())
    }

    /// What else the move did follows. Where that is a fault, the short form has only that.
    fn double(self, step: Step, double: Double, deed: Deed) -> Wording {
        let (played, it) = (*step.played, self.move_by_name(*step.played));
        let full = format!("{it} prepares {}. {TOO_MANY}", double::forks(double));
        // Best play needs a row to say that it is not played.
        let short = if step.story.mistake.is_none() || double.is_on_one_line() {
            format!("{it} prepares two forks at once.")
        } else {
            let (cell, lines) = (self.cell(played.cell), double::lines(double).join(" or "));
            format!("After {cell}, {} can fork {lines}. {TOO_MANY}", played.mark())
        };
        let and = |lead| format!("{full} {}", self.deed(lead, played, deed).full);
        match deed {
            Deed::Quiet(_) => Wording::new(full, short),
            Deed::Blocks(..) => Wording::new(and("It also"), short),
            Deed::StopsOne { .. } => {
                Wording::new(and("It also"), self.deed(&it, played, deed).shortest())
            }
            _ => Wording::new(and("But it"), self.deed(&it, played, deed).shortest()),
        }
    }

    /// `it` stands for the move.
    fn deed(self, it: &str, played: Move, deed: Deed) -> Wording {
        let [we, they] = [played.mark(), played.mark().other()].map(|it| self.name_or_mark(it));
        match deed {
            Deed::Wins(track) => format!("{it} completes {}, and wins.", line(track)).into(),
            Deed::Forks(threats, aside) => self.fork_made(played, threats.gaps, aside),
            Deed::PassesUpAWin(wins) => {
                let could = |cells| format!("{we} could have won {}.", self.at_one_of(cells));
                let full = format!("{it} misses a win. {}", could(wins.gaps));
                Wording::new(full, could(wins.gaps.take(2).collect()))
            }
            Deed::LeavesOpen(open, block) => self.left_open(played, open, block),
            Deed::Backfires(block) => {
                let (cell, block) = (self.cell(played.cell), self.cell(block));
                Wording::new(
                    format!("{it} is a threat, but {they} can block at {block} and make a fork."),
                    format!("{we}'s threat from {cell} lets {they} fork with a block at {block}."),
                )
            }
            Deed::Loses(Some(fork)) => {
                format!("{it} led to {they}'s fork at {}.", self.cell(fork)).into()
            }
            Deed::Loses(None) => format!("{it} let {they} force a win.").into(),
            Deed::BlocksOne(track, gaps) => {
                let still = |cells| format!("but {they} can still win {}", self.at_one_of(cells));
                Wording::new(
                    format!("{it} blocks {}, {}.", line(track), still(gaps)),
                    format!("{it} blocks, {}.", still(gaps.take(1).collect())),
                )
            }
            Deed::Blocks(track, Cells::NONE) => {
                format!("{it} blocks {they}'s threat {}.", along(track)).into()
            }
            Deed::Blocks(track, gaps) => {
                let threatens = |cells| format!("and threatens to win {}", self.at_one_of(cells));
                Wording::new(
                    format!("{it} blocks {}, {}.", line(track), threatens(gaps)),
                    format!("{it} blocks, {}.", threatens(gaps.take(1).collect())),
                )
            }
            Deed::StopsOne { stopped, fork_left, threats } => {
                self.one_stopped(it, played, stopped, fork_left, threats)
            }
            Deed::Threatens(gaps) => {
                format!("{it} threatens to win {}.", self.at_one_of(gaps)).into()
            }
            Deed::AllowsFork(fork) => {
                format!("{it} does not stop {they}'s fork at {}.", self.cell(fork)).into()
            }
            Deed::PreparesFork(Fork { cell, open_row }) => {
                let along = open_row.map_or(String::new(), |track| format!(" {},", along(track)));
                format!("{it} prepares a fork{along} at {}.", self.cell(cell)).into()
            }
            Deed::Quiet(tactic) => {
                let nothing = format!("{it} makes no threat.");
                let Some(tactic) = tactic else { return nothing.into() };
                Wording::new(format!("{it} {}.", self.does(tactic, played.mark())), nothing)
            }
        }
    }

    fn fork_made(self, played: Move, gaps: Cells, aside: Aside) -> Wording {
        let (it, we) = (self.move_by_name(played), self.name_or_mark(played.mark()));
        let can_win = |cells| format!("Now {we} can win {}.", self.at_one_of(cells));
        let (all, two) = (can_win(gaps), can_win(gaps.take(2).collect()));
        let short = format!("{it} is a fork. {two}");
        match aside {
            Aside::Nothing => Wording::new(format!("{it} is a fork. {all}"), short),
            Aside::IsABlock => {
                let cell = self.cell(played.cell);
                Wording::new(format!("{we}'s block at {cell} is a fork. {all}"), short)
            }
            Aside::PassesUpAWin(win) => {
                let could = format!("{we} could have won at {}", self.cell(win));
                let is_a_fork = format!("{could}, but {it} is a fork.");
                Wording::new(format!("{is_a_fork} {all}"), is_a_fork)
            }
        }
    }

    fn left_open(self, played: Move, open: Threats, block: MissedBlock) -> Wording {
        let (it, they) = (self.move_by_name(played), self.name_or_mark(played.mark().other()));
        let cells = self.at_one_of(open.gaps);
        if open.gaps.len() > 1 {
            return Wording::new(
                format!("{it} blocks nothing. {they} can still win {cells}."),
                format!("{it} blocks nothing, so {they} can win."),
            );
        }
        let leaves = format!("{it} leaves {} open", line(open.track));
        let too_late = match block {
            MissedBlock::GoesUnsaid => String::new(),
            MissedBlock::PutsOffTheEnd => " A block would only have put off the end.".into(),
            MissedBlock::MeetsAFork(fork) => {
                format!(" Even after a block, {they} could fork at {}.", self.cell(fork))
            }
        };
        Wording::new(
            format!("{leaves}, so {they} can win {cells}.{too_late}"),
            format!("{it} lets {they} win {cells}.{too_late}"),
        )
    }

    fn one_stopped(
        self,
        it: &str,
        played: Move,
        stopped: Prong,
        fork_left: Cell,
        threats: Cells,
    ) -> Wording {
        let they = self.name_or_mark(played.mark().other());
        let still = format!("{they} can still fork at {}", self.cell(fork_left));
        // A fork can also be stopped on the line that crosses this one.
        let stops = if stopped.lines.has(played.cell) {
            format!("{it} blocks {}", line(stopped.track))
        } else {
            format!("{it} stops the fork {}", along(stopped.track))
        };
        let full = if threats.is_empty() {
            format!("{stops}, but {still}.")
        } else {
            format!("{stops}, and threatens to win {}. But {still}.", self.at_one_of(threats))
        };
        Wording::new(full, format!("{it} blocks, but {still}."))
    }

    pub(super) fn at_one_of(self, cells: Cells) -> String {
        let places: Vec<_> = cells.map(|cell| format!("at {}", self.cell(cell))).collect();
        places.join(self.written_or_spoken(" or ", ", or "))
    }
}
