//! A hint in words.

use super::{Voice, Wording, Words, rule};
use crate::engine::{Danger, Fork, Hint, Others, Place, Reason, Rule, Worth};
use crate::rules::{Cells, Rules};

pub const THINKING: &str = "Thinking...";
const ASK_AGAIN: &str = "Ask again for best play.";

/// The limits of a hint, with `ASK_AGAIN` in it.
const MOST_CHARACTERS: usize = 140;
const MOST_SPOKEN_WORDS: usize = 30;
const MOST_CELLS: usize = 3;

impl Words<'_> {
    pub(super) fn hint(self) -> Wording {
        let Some(hint) = self.game.hint() else { return THINKING.into() };
        if hint.worth == Worth::Unknown && hint.cells.is_empty() {
            return Wording::new(
                "Suggestion: the coach found no safe move, but there may still be one.",
                "Suggestion: the coach found no safe move.",
            );
        }
        let lead = if hint.is_certain() { "Hint" } else { "Suggestion" };
        let short = format!("{lead}: {}", self.short_hint(hint));
        let naming = |cells| format!("{lead}: {}", self.full_hint(hint, cells));
        let mut fullest_first = (1..=MOST_CELLS).rev().map(naming);
        Wording::new(
            fullest_first.find(|it| self.is_brief_enough(it)).unwrap_or(short.clone()),
            short,
        )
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
                vec![self.play(hint, &cells), self.tactic(tactic, mover)]
            }
            None => [self.play(hint, &cells)].into_iter().chain(how_long(hint.worth)).collect(),
        };
        let names_them_all = hint.cells.len() <= most || self.kind(hint).is_some();
        if hint.others() == Others::Lose && names_them_all {
            let others = self.place(self.game.position().free() - hint.cells);
            sentences.push(format!("Every {} loses.", others.unwrap_or("other move")));
        }
        sentences.join(" ")
    }

    fn short_hint(self, hint: &Hint) -> String {
        let (cell, rule) = (self.recommended(hint, 1), self.cite(hint.reason));
        let winner = self.game.position().turn().other();
        match (hint.worth.is_loss(), hint.cells.is_empty()) {
            (true, true) => format!("{winner} can force a win whatever you play."),
            (true, false) => format!("play {cell}{rule}. Even so, {winner} can force a win."),
            (false, _) if hint.others() == Others::AreAsGood => format!("any move would do{rule}."),
            (false, _) => self.play(hint, &cell),
        }
    }

    /// It warns of nothing, since nothing can go wrong.
    fn no_choice_matters(self, hint: &Hint, cells: &str) -> String {
        let (position, rule) = (self.game.position(), self.cite(hint.reason));
        match (position.free().only(), hint.reason) {
            (Some(last), _) => format!("play {}, the last free cell{rule}.", self.cell(last)),
            _ if hint.cells.is_empty() => "nobody can make a line, so any move would do.".into(),
            (_, Some(Reason::Rule(Rule::TakeTheCentre))) => {
                format!("any move would do. You could take the centre{rule}.")
            }
            _ => format!("any move would do. You could play {cells}{rule}."),
        }
    }

    fn lost(self, hint: &Hint, cells: &str) -> String {
        let (winner, rule) = (self.game.position().turn().other(), self.cite(hint.reason));
        let even_so = format!("{rule}, but {winner} can still force a win.");
        match hint.danger {
            Some(Danger::TwoThreats(threats)) => {
                let [one, other] = threats.map(|cell| self.cell(cell));
                format!(
                    "{winner} threatens both {one} and {other}, and you can block only one{rule}."
                )
            }
            Some(Danger::Threat(_)) => format!("{winner} threatens {cells}. Block there{even_so}"),
            Some(Danger::Fork(Fork { cell, open_row: None })) if hint.cells == cell.into() => {
                format!("{winner} can fork at {cells}. Play there first{even_so}")
            }
            Some(Danger::Fork(fork)) => {
                format!("{winner} can make {}. Block at {cells}{even_so}", self.fork(fork))
            }
            None => self.short_hint(hint),
        }
    }

    fn play(self, hint: &Hint, cells: &str) -> String {
        let aim = match hint.worth {
            Worth::Win(1) => " to win",
            Worth::Win(_) => " to force a win",
            Worth::Draw => " to hold the draw",
            Worth::Loss(_) | Worth::Unknown => "",
        };
        format!("play {cells}{aim}{}.", self.cite(hint.reason))
    }

    /// What follows advice that comes from a rule.
    pub(super) fn cite(self, reason: Option<Reason>) -> String {
        let Some(Reason::Rule(rule)) = reason else { return String::new() };
        let number = rule.number();
        self.written_or_spoken(format!(" (rule {number})"), format!(", by rule {number}"))
    }

    /// The hint's cells: as a kind if they are one, or else up to `most` of them.
    fn recommended(self, hint: &Hint, most: usize) -> String {
        if let Some(place) = self.kind(hint) {
            return format!("a {place}");
        }
        hint.in_order().take(most).map(|cell| self.cell(cell)).collect::<Vec<_>>().join(" or ")
    }

    /// Two cells are plainer by their names.
    fn kind(self, hint: &Hint) -> Option<&'static str> {
        if hint.cells.len() > 2 { self.place(hint.cells) } else { None }
    }

    /// What `cells` are called, if they are all the free corners of 3×3, or all its free sides.
    fn place(self, cells: Cells) -> Option<&'static str> {
        let position = self.game.position();
        let are_all =
            |place| cells == position.free().filter(|&it| Place::of(it) == place).collect();
        if position.rules().size() != Rules::MIN || cells.len() < 2 {
            None
        } else if are_all(Place::Corner) {
            Some("corner")
        } else if are_all(Place::Side) {
            Some("side")
        } else {
            None
        }
    }
}

/// What comes of a win that has no reason to be seen yet.
fn how_long(worth: Worth) -> Option<String> {
    let Worth::Win(marks) = worth else { return None };
    Some(format!("It takes at most {} of your moves.", marks.div_ceil(2)))
}
