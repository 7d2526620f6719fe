//! See why and best play: what stands around a step, line mode's form, and the second try.

use super::board::bracketed_board;
use super::notices::ACCEPTED;
use super::{Voice, Wording, Words};
use crate::engine::{Deed, Mistake, Step, Story};
use crate::game::Subject;
use crate::rules::{Move, Outcome};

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

    /// What follows a step's sentence: the better move, how to try it, or that none of this has
    /// happened.
    pub fn after_the_step(self, step: Step) -> Option<Wording> {
        if step.story.mistake.is_none() {
            return Some(self.not_played(step.story));
        }
        if step.is_last() {
            return Some("Press ! to try again.".into());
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

    /// Line mode cannot step, so it has only the move that decided, and shows its lines.
    pub fn why_in_lines(self) -> Option<String> {
        let step = self.game.telling(Subject::Why).story()?.decider()?;
        let mut lines = Vec::from_iter(self.how_much_later(step));
        lines.push(self.step(step).full);
        if self.voice != Voice::Spoken
            && let Deed::Forks(threats, _)
            | Deed::PassesUpAWin(threats)
            | Deed::LeavesOpen(threats, _) = step.deed()
        {
            lines.push(bracketed_board(step.played.after(), threats.lines));
        }
        Some(lines.join("\n"))
    }

    fn how_much_later(self, step: Step) -> Option<String> {
        const COUNTS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let moves = match step.index {
            0 => return None,
            1 => "one move".into(),
            count @ 2..=9 => format!("{} moves", COUNTS[count - 2]),
            count => format!("{count} moves"),
        };
        let mistake = self.move_by_name(step.story.mistake?.played);
        Some(format!("{mistake} lost the round. Here is what happened {moves} later."))
    }

    /// The second try has begun with the better move.
    pub(super) fn retried(self, better: Move) -> String {
        let winner = better.mark().other();
        format!("{winner}'s point is taken back. {ACCEPTED}: {}", self.plays(better))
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
