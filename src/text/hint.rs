//! A hint in words.

use super::tactic::{self, Form};
use super::{Voice, Wording, Words};
use crate::engine::{Danger, Hint, Lesson, Others, Tactic, Worth};
use crate::rules::Cell;

pub const THINKING: &str = "Thinking...";
const ASK_AGAIN: &str = "Ask again for best play.";
const ALL_DRAW: &str = "all moves are as good, and keep the draw.";
const NO_LINES_LEFT: &str = "nobody can make a line, so all moves are as good.";

/// The limits of a hint, with `ASK_AGAIN` in it.
const MOST_CHARACTERS: usize = 140;
const MOST_SPOKEN_WORDS: usize = 30;

impl Words<'_> {
    pub(super) fn hint(self) -> Wording {
        let Some(hint) = self.game.hint() else { return THINKING.into() };
        let (cells, reasons, others) = match hint.lesson {
            Lesson::Play { ref cells, ref reasons, others } => (cells, reasons, others),
            Lesson::Lost(danger) => return self.danger(danger),
        };
        let lead = if others == Others::MayBeBetter { "Suggestion" } else { "Hint" };
        let advice = self.recommendation(hint, cells, reasons);
        let for_one_cell = self.recommendation(hint, &[hint.first], reasons);
        let fullest_first = match (others, &reasons[..]) {
            _ if self.game.position().free().len() == 1 && hint.worth == Worth::Draw => {
                return format!("Hint: play {}, the last free cell.", self.cell(hint.first)).into();
            }
            (Others::AreAsGood, []) => return format!("Hint: {NO_LINES_LEFT}").into(),
            (Others::AreAsGood, _) => {
                vec![format!("all moves are as good. You could {for_one_cell}"), ALL_DRAW.into()]
            }
            // That every other move loses is what a block means.
            (_, [Tactic::Blocks(_), ..] | [Tactic::Completes(_)]) => vec![advice, for_one_cell],
            (Others::Lose, _) => {
                vec![format!("{advice} Every other move loses."), advice, for_one_cell]
            }
            (Others::AreNoBetter, _) if hint.worth == Worth::Draw => {
                vec![format!("{advice} That keeps the draw."), advice, for_one_cell]
            }
            _ => vec![advice, for_one_cell],
        };
        let short = format!("{lead}: {}", self.short_advice(hint, reasons, others));
        let mut hints = fullest_first.into_iter().map(|advice| format!("{lead}: {advice}"));
        Wording::new(hints.find(|hint| self.is_brief_enough(hint)).unwrap_or(short.clone()), short)
    }

    /// What follows a hint that has best play to show.
    pub fn ask_again(self) -> Option<&'static str> {
        if self.game.hint()?.has_best_play() { Some(ASK_AGAIN) } else { None }
    }

    fn is_brief_enough(self, hint: &str) -> bool {
        let whole = format!("{hint} {}", self.ask_again().unwrap_or_default());
        match self.voice {
            Voice::Spoken => whole.split_whitespace().count() <= MOST_SPOKEN_WORDS,
            _ => whole.len() <= MOST_CHARACTERS,
        }
    }

    fn recommendation(self, hint: &Hint, cells: &[Cell], reasons: &[Tactic]) -> String {
        let position = self.game.position();
        let does = |form| self.reasons(reasons, form, position.turn(), hint.first);
        let play = cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>().join(" or ");
        match (hint.worth, reasons) {
            (Worth::Win(1), _) => format!("play {play} to {} and win.", does(Form::To)),
            (Worth::Win(_), []) => format!("play {play} to force a win."),
            (Worth::Win(_), _) => {
                let it = if cells.len() == 1 { "It" } else { "Each" };
                format!("play {play} to force a win. {it} {}.", does(Form::It))
            }
            (_, []) => format!("play {play}."),
            (_, &[Tactic::StopsFork(at)]) if at == hint.first => {
                let opponent = position.turn().other();
                format!(
                    "take {}, or {opponent} will play there and threaten two lines at once.",
                    self.cell(at)
                )
            }
            (_, [Tactic::Threatens(_)]) => format!("play {play} and {}.", does(Form::To)),
            (_, [Tactic::Builds(_) | Tactic::Hinders(_), ..]) if cells.len() == 1 => {
                format!("play {play}, which {}.", does(Form::It))
            }
            _ => format!("play {play} to {}.", does(Form::To)),
        }
    }

    fn short_advice(self, hint: &Hint, reasons: &[Tactic], others: Others) -> String {
        let (mover, play) = (self.game.position().turn(), self.cell(hint.first));
        match (hint.worth, reasons) {
            (Worth::Win(1), _) => format!("play {play} to win."),
            (Worth::Win(_), _) => format!("play {play} to force a win."),
            _ if others == Others::AreAsGood => ALL_DRAW.into(),
            (_, [Tactic::StopsFork(_) | Tactic::Distracts(_)]) => {
                format!("play {play} to stop a double threat.")
            }
            (_, &[Tactic::Threatens(track)]) => {
                format!("play {play} to threaten {}.", tactic::named(track, "the"))
            }
            (_, [Tactic::Centre]) => format!("play {play} to take the centre."),
            (_, &[Tactic::BlocksOpenLine(track, _)]) => {
                format!("play {play} to block {}'s {}.", mover.other(), tactic::name(track))
            }
            (_, &[first, ..]) => {
                format!("play {play} to {}.", self.reasons(&[first], Form::To, mover, hint.first))
            }
            (_, []) => format!("play {play}."),
        }
    }

    fn danger(self, danger: Danger) -> Wording {
        let winner = self.game.position().turn().other();
        let full = match danger {
            Danger::TwoThreats(cells) => {
                let [one, other] = cells.map(|cell| self.cell(cell));
                let both = format!("Hint: {winner} threatens both {one} and {other}");
                return Wording::new(
                    format!("{both}, and you can block only one."),
                    format!("{both}."),
                );
            }
            Danger::Threat(cell) => {
                format!(
                    "{winner} threatens {}, and can force a win even if you block it.",
                    self.cell(cell)
                )
            }
            Danger::Fork(cell) => format!(
                "{winner} can threaten two lines at once from {}, and wins whatever you play.",
                self.cell(cell)
            ),
            Danger::Building(Some(track)) => {
                format!(
                    "{winner} is building on {}, and can force a win whatever you play.",
                    tactic::named(track, "a")
                )
            }
            Danger::Building(None) => format!("{winner} can force a win whatever you play."),
        };
        Wording::new(
            format!("Hint: {full}"),
            format!("Hint: {winner} can force a win whatever you play."),
        )
    }
}
