//! A hint in words.

use super::{Voice, Wording, Words, rule};
use crate::engine::{Hint, Others, Place, Reason, Rule, Worth};
use crate::rules::Cells;

pub const THINKING: &str = "Thinking...";
pub(super) const OTHERS_LOSE: &str = "Every other move loses.";
const ASK_AGAIN: &str = "Ask again for best play.";

/// The limits of a hint, with `ASK_AGAIN` in it.
const MOST_CHARACTERS: usize = 140;
const MOST_SPOKEN_WORDS: usize = 30;
pub(super) const MOST_CELLS: usize = 3;

impl Words<'_> {
    pub(super) fn hint(self) -> Wording {
        let Some(hint) = self.game.hint() else { return THINKING.into() };
        let lead = if hint.is_certain() { "Hint" } else { "Suggestion" };
        let (forms, short) = match hint.danger {
            Some(danger) if !hint.worth.is_loss() => self.warning(hint, danger),
            _ if hint.has_no_safe_move() => (
                vec!["the coach found no safe move, but there may still be one.".into()],
                "the coach found no safe move.".into(),
            ),
            _ => {
                let fullest_first = (1..=MOST_CELLS).rev().map(|most| self.full_hint(hint, most));
                (fullest_first.collect(), self.short_hint(hint))
            }
        };
        let short = format!("{lead}: {short}");
        let mut forms = forms.iter().map(|form| format!("{lead}: {form}"));
        Wording::new(forms.find(|it| self.is_brief_enough(it)).unwrap_or(short.clone()), short)
    }

    /// What follows a hint that has best play to show.
    pub(super) fn ask_again(self) -> Option<&'static str> {
        if self.game.hint()?.has_best_play() { Some(ASK_AGAIN) } else { None }
    }

    fn is_brief_enough(self, hint: &str) -> bool {
        let whole = format!("{hint} {}", self.ask_again().unwrap_or_default());
        match self.voice {
            Voice::Spoken => whole.split_whitespace().count() <= MOST_SPOKEN_WORDS,
            Voice::Screen | Voice::Lines => whole.len() <= MOST_CHARACTERS,
        }
    }

    /// It names up to `most` cells.
    fn full_hint(self, hint: &Hint, most: usize) -> String {
        let (mover, cells) = (self.game.position().turn(), self.recommended(hint, most));
        if hint.worth.is_loss() {
            return self.lost(hint, &cells);
        }
        if hint.others() == Others::AreAsGood {
            return self.no_choice_matters(hint, &cells);
        }
        let mut sentences = match hint.reason {
            Some(Reason::Rule(rule)) => {
                let advice = rule::advice(rule, &cells, mover.other());
                let mut sentences = vec![format!("{advice}{}.", self.cite(hint.reason))];
                if let Worth::Win(2..) = hint.worth {
                    sentences.push("That forces a win.".into());
                }
                sentences
            }
            Some(Reason::Tactic(tactic)) => {
                vec![self.play(hint, &cells), self.by_marks().tactic(tactic, mover)]
            }
            None => [self.play(hint, &cells)].into_iter().chain(how_long(hint.worth)).collect(),
        };
        if self.is_the_only_way(hint, most) {
            sentences.push(OTHERS_LOSE.into());
        }
        sentences.join(" ")
    }

    /// Whether it is worth saying that all but the cells that are named lose.
    pub(super) fn is_the_only_way(self, hint: &Hint, most: usize) -> bool {
        let names_them_all = hint.cells.len() <= most || self.kind(hint).is_some();
        hint.others() == Others::Lose && names_them_all && hint.worth != Worth::Win(1)
    }

    /// It has no room for a rule's idea, so the number goes with the cell alone.
    fn short_hint(self, hint: &Hint) -> String {
        let (cell, rule) = (self.cell(hint.first), self.cite(hint.reason));
        match hint.worth {
            Worth::Loss(_) => self.lost_in_short(hint),
            Worth::Win(1) => format!("play {cell} to win{rule}."),
            Worth::Win(_) => format!("play {cell}{rule}. That forces a win."),
            _ if hint.cells.is_empty() => "any move would do.".into(),
            _ if hint.others() == Others::AreAsGood => {
                format!("any move would do. Try {cell}{rule}.")
            }
            Worth::Draw => format!("play {cell}{rule}. That holds the draw."),
            Worth::Unknown => format!("play {cell}."),
        }
    }

    /// It warns of nothing, since nothing can go wrong: a rule about a danger gives only its cells.
    fn no_choice_matters(self, hint: &Hint, cells: &str) -> String {
        let (position, number) = (self.game.position(), self.cite(hint.reason));
        let advice = match hint.reason {
            Some(Reason::Rule(rule @ (Rule::TakeTheCentre | Rule::TakeACorner))) => {
                rule::advice(rule, cells, position.turn().other())
            }
            _ if hint.cells.is_empty() => format!("play {}", self.cell(hint.first)),
            _ => format!("play {cells}"),
        };
        if position.free().len() == 1 {
            format!("{advice}{number}. It is the last free cell.")
        } else if hint.cells.is_empty() {
            "nobody can make a line, so any move would do.".into()
        } else {
            format!("any move would do. You could {advice}{number}.")
        }
    }

    fn play(self, hint: &Hint, cells: &str) -> String {
        let aim = match hint.worth {
            Worth::Win(1) => " to win",
            Worth::Win(_) => " to force a win",
            Worth::Draw => " to hold the draw",
            Worth::Loss(_) | Worth::Unknown => "",
        };
        format!("play {cells}{aim}.")
    }

    /// What follows advice that comes from a rule.
    pub(super) fn cite(self, reason: Option<Reason>) -> String {
        let Some(Reason::Rule(rule)) = reason else { return String::new() };
        let number = rule.number();
        self.written_or_spoken(format!(" (rule {number})"), format!(", by rule {number}"))
    }

    /// The hint's cells: as a kind if they are one, or else up to `most` of them.
    pub(super) fn recommended(self, hint: &Hint, most: usize) -> String {
        match self.kind(hint) {
            Some(Place::Corner) => "a corner".into(),
            // A child knows a corner, but may not know this word.
            Some(Place::Side) => format!("a side, such as {},", self.cell(hint.first)),
            Some(Place::Centre) | None => {
                let cells = hint.in_order().take(most).map(|cell| self.cell(cell));
                cells.collect::<Vec<_>>().join(" or ")
            }
        }
    }

    /// On 3×3, if the cells are all the free ones of a kind. Two are plainer by their names.
    fn kind(self, hint: &Hint) -> Option<Place> {
        let (position, place) = (self.game.position(), Place::of(hint.first));
        let of_its_kind: Cells = position.free().filter(|&it| Place::of(it) == place).collect();
        let has_kinds = position.rules().is_classic();
        if has_kinds && hint.cells.len() > 2 && hint.cells == of_its_kind {
            Some(place)
        } else {
            None
        }
    }
}

/// What comes of a win that has no reason to be seen yet.
pub(super) fn how_long(worth: Worth) -> Option<String> {
    let Worth::Win(marks) = worth else { return None };
    Some(format!("It takes at most {} of your moves.", marks.div_ceil(2)))
}
