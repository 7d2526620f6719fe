//! See why and best play: what each step says, and the second try.

use super::board::bracketed_board;
use super::tactic::{along, line};
use super::{Voice, Wording, Words};
use crate::engine::{Aside, Deed, Mistake, Step, Story, Tactic};
use crate::game::Subject;
use crate::rules::{Cells, Move, Outcome};

impl Words<'_> {
    pub fn story_title(self, subject: Subject) -> String {
        match (subject, self.game.mistake()) {
            (Subject::Why, Some(mistake)) => {
                format!("Why {} lost", self.move_by_name(mistake.played))
            }
            (Subject::Why, None) => {
                format!("Why {} lost", self.name_or_mark(self.game.position().turn()))
            }
            (Subject::BestPlay, _) => "Best play".into(),
        }
    }

    pub fn progress(self, step: Step) -> String {
        format!("{} of {}", step.index + 1, step.story.moves.len())
    }

    /// What the step's move did. Each names its move, so that it can be read alone.
    pub fn step(self, step: Step) -> Wording {
        let deed = step.deed();
        Wording::new(self.told(step, deed).full, self.by_marks().told(step, deed).shortest())
    }

    /// What follows that: the better move, or that none of this has happened.
    pub fn after_the_step(self, step: Step) -> Option<Wording> {
        if step.story.mistake.is_none() {
            return Some(self.not_played(step.story));
        }
        let mistake = step.mistake()?;
        match step.deed() {
            // The step has named the winning cell already.
            Deed::PassesUpAWin(_) => None,
            _ => Some(self.better(mistake)),
        }
    }

    fn not_played(self, story: Story) -> Wording {
        let ending = match story.moves.last().and_then(|last| last.after().outcome()) {
            Some(Outcome::Win(mark)) => format!("{} can win", self.name_or_mark(mark)),
            _ => "it can end in a draw".into(),
        };
        let full = format!("These moves are not played yet. They show how {ending}.");
        Wording::new(full, "This is not played yet.")
    }

    fn told(self, step: Step, deed: Deed) -> Wording {
        let (played, is_the_mistake) = (*step.played, step.mistake().is_some());
        let (it, cell) = (self.move_by_name(played), self.cell(played.cell));
        let [we, they] = [played.mark(), played.mark().other()].map(|it| self.name_or_mark(it));
        match deed {
            Deed::PassesUpAWin(wins) => {
                let could = format!("{we} could have won {}.", self.at_one_of(wins.gaps));
                Wording::new(format!("{it} misses a win. {could}"), could)
            }
            Deed::LeavesOpen(open) if open.gaps.len() > 1 => Wording::new(
                format!("{it} blocks nothing. {they} can still win {}.", self.at_one_of(open.gaps)),
                format!("{it} blocks nothing, so {they} can win."),
            ),
            Deed::LeavesOpen(open) => {
                let leaves = format!("{it} leaves {} open", line(open.track));
                let so = format!("so {they} can win {}", self.at_one_of(open.gaps));
                let too_late = " A block would only have put off the end.";
                let too_late = if is_the_mistake { "" } else { too_late };
                Wording::new(format!("{leaves}, {so}.{too_late}"), format!("{leaves}.{too_late}"))
            }
            _ if is_the_mistake => match step.story.fork() {
                Some(fork) => {
                    format!("{it} led to {they}'s fork at {}.", self.cell(fork.played.cell))
                }
                None => format!("{it} let {they} force a win."),
            }
            .into(),
            Deed::Wins(track) => format!("{it} completes {}, and wins.", line(track)).into(),
            Deed::Forks(threats, aside) => {
                let can_win = |cells| format!("Now {we} can win {}.", self.at_one_of(cells));
                let (all, two) = (can_win(threats.gaps), can_win(threats.gaps.take(2).collect()));
                let short = format!("{it} is a fork. {two}");
                match aside {
                    Aside::Nothing => Wording::new(format!("{it} is a fork. {all}"), short),
                    Aside::IsABlock => {
                        Wording::new(format!("{we}'s block at {cell} is a fork. {all}"), short)
                    }
                    Aside::PassesUpAWin(win) => {
                        let could = format!("{we} could have won at {}", self.cell(win));
                        let is_a_fork = format!("{could}, but {it} is a fork.");
                        Wording::new(format!("{is_a_fork} {all}"), is_a_fork)
                    }
                }
            }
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
                let threatens = format!("and threatens to win {}", self.at_one_of(gaps));
                Wording::new(
                    format!("{it} blocks {}, {threatens}.", line(track)),
                    format!("{it} blocks, and makes a threat."),
                )
            }
            Deed::Threatens(gaps) => {
                format!("{it} threatens to win {}.", self.at_one_of(gaps)).into()
            }
            Deed::AllowsFork(fork) => {
                format!("{it} does not stop {they}'s fork at {}.", self.cell(fork.cell)).into()
            }
            Deed::Quiet(tactic) => self.quiet(played, tactic),
        }
    }

    fn quiet(self, played: Move, tactic: Option<Tactic>) -> Wording {
        let it = self.move_by_name(played);
        let nothing = format!("{it} makes no threat.");
        match tactic {
            Some(tactic) => {
                Wording::new(format!("{it} {}.", self.does(tactic, played.mark())), nothing)
            }
            None => nothing.into(),
        }
    }

    pub(super) fn at_one_of(self, cells: Cells) -> String {
        let places: Vec<_> = cells.map(|cell| format!("at {}", self.cell(cell))).collect();
        places.join(self.written_or_spoken(" or ", ", or "))
    }

    /// Line mode cannot step, so it has only the move that decided, and shows its lines.
    pub fn why_in_lines(self) -> Option<String> {
        let step = self.game.telling(Subject::Why).story()?.decider()?;
        let mut lines = vec![self.step(step).full];
        if self.voice != Voice::Spoken
            && let Deed::Forks(threats, _) | Deed::PassesUpAWin(threats) | Deed::LeavesOpen(threats) =
                step.deed()
        {
            lines.push(bracketed_board(step.played.after(), threats.lines));
        }
        Some(lines.join("\n"))
    }

    pub(super) fn retrying(self, mistake: Mistake) -> Wording {
        let winner = mistake.played.mark().other();
        // A listener does not see the marks go.
        let where_we_are =
            format!(" The board is as it was before {}.", self.move_by_name(mistake.played));
        let where_we_are = self.written_or_spoken("", &where_we_are);
        let sentences =
            |who| format!("{who}'s point is taken back.{where_we_are} Try another cell.");
        Wording::new(sentences(self.name_or_mark(winner)), sentences(winner.to_string()))
    }
}
