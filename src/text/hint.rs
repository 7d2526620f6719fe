//! A hint in words.

use super::{Voice, Wording, Words, rule, tactic};
use crate::engine::{Danger, Fork, Hint, Others, Place, Reason, Rule, Tactic, Worth};
use crate::rules::Cells;

pub const THINKING: &str = "Thinking...";
const OTHERS_LOSE: &str = "Every other move loses.";
const ASK_AGAIN: &str = "Ask again for best play.";

/// The limits of a hint, with `ASK_AGAIN` in it.
const MOST_CHARACTERS: usize = 140;
const MOST_SPOKEN_WORDS: usize = 30;
const MOST_CELLS: usize = 3;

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

    /// A hint that starts with the danger: its forms, the fullest first, and its short one.
    fn warning(self, hint: &Hint, danger: Danger) -> (Vec<String>, String) {
        let (mover, threat) = (self.game.position().turn(), self.danger(danger));
        if hint.has_no_safe_move() {
            let full = format!("{} The coach found no safe move.", threat.full);
            return (vec![full], format!("{} No move looks safe.", threat.shortest()));
        }
        let (aim, tactic) = match (hint.worth, hint.reason) {
            (Worth::Win(1), _) => (" first, to win".into(), None),
            (Worth::Win(_), reason) => (" first, to force your own win".into(), reason),
            (_, Some(Reason::Tactic(Tactic::Blocks(track)))) => {
                (format!(" to block {}", tactic::line(track)), None)
            }
            (_, Some(Reason::Tactic(Tactic::StopsFork(_)))) => (" to stop it".into(), None),
            (Worth::Draw, reason) => (" to hold the draw".into(), reason),
            (_, reason) => (" first".to_owned(), reason),
        };
        let play = |most| format!("{} Play {}{aim}.", threat.full, self.recommended(hint, most));
        let why = match tactic {
            Some(Reason::Tactic(tactic)) => format!(" {}", self.by_marks().tactic(tactic, mover)),
            Some(Reason::Rule(_)) | None => String::new(),
        };
        let mut forms = Vec::new();
        if self.is_the_only_way(hint, MOST_CELLS) {
            forms.push(format!("{}{why} {OTHERS_LOSE}", play(MOST_CELLS)));
        }
        forms.extend([play(MOST_CELLS) + &why, play(1) + &why, play(1)]);
        let aim = if hint.worth.is_win() { " to win" } else { "" };
        (forms, format!("{} Play {}{aim}.", threat.shortest(), self.cell(hint.first)))
    }

    /// What the other side threatens, and where.
    fn danger(self, danger: Danger) -> Wording {
        let they = self.game.position().turn().other();
        match danger {
            Danger::Threats(cells) => {
                let first = cells.min().map(|cell| self.cell(cell)).unwrap_or_default();
                Wording::new(
                    format!("{they} threatens to win {}.", self.at_one_of(cells)),
                    format!("{they} threatens {first}."),
                )
            }
            Danger::Fork(Fork { cell, open_row }) => {
                let (cell, along) = (self.cell(cell), open_row.map(tactic::along));
                let along = along.map_or(String::new(), |along| format!(" {along},"));
                Wording::new(
                    format!("{they} can make a fork{along} at {cell}."),
                    format!("{they} can fork at {cell}."),
                )
            }
            Danger::ForcedWin(cell) => {
                format!("{they} can force a win from {}.", self.cell(cell)).into()
            }
        }
    }

    /// Whether it is worth saying that all but the cells that are named lose.
    fn is_the_only_way(self, hint: &Hint, most: usize) -> bool {
        let names_them_all = hint.cells.len() <= most || self.kind(hint).is_some();
        hint.others() == Others::Lose && names_them_all && hint.worth != Worth::Win(1)
    }

    /// It has no room for a rule's idea, so the number goes with the cell alone.
    fn short_hint(self, hint: &Hint) -> String {
        let winner = self.game.position().turn().other();
        let (cell, rule) = (self.cell(hint.first), self.cite(hint.reason));
        if let Some(danger) = hint.danger
            && !self.has_nine_rules()
        {
            let block = format!("Play {cell}, but {winner} can still win.");
            let advice = if hint.cells.is_empty() { "You cannot stop it." } else { &block };
            return format!("{} {advice}", self.danger(danger).shortest());
        }
        match hint.worth {
            Worth::Loss(_) if hint.cells.is_empty() => {
                format!("{winner} can force a win whatever you play.")
            }
            Worth::Loss(_) => format!("play {cell}{rule}. Even so, {winner} can force a win."),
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

    fn lost(self, hint: &Hint, cells: &str) -> String {
        let (winner, number) = (self.game.position().turn().other(), self.cite(hint.reason));
        let even_so = format!("{number}, but {winner} can still force a win.");
        match (hint.danger, hint.reason) {
            (Some(Danger::Threats(threats)), _) if threats.len() == 1 => {
                format!("{winner} threatens {cells}. Block there{even_so}")
            }
            (Some(Danger::Threats(threats)), Some(Reason::Rule(_))) => {
                format!("{winner} {}, and you can block only one{number}.", self.threats(threats))
            }
            (Some(threats @ Danger::Threats(_)), _) => {
                format!("{} You can block only one.", self.danger(threats).full)
            }
            (Some(Danger::Fork(fork)), Some(Reason::Rule(rule))) => {
                let advice = rule::advice(rule, cells, winner);
                format!("{winner} can fork at {}. You can {advice}{even_so}", self.cell(fork.cell))
            }
            (Some(Danger::Fork(Fork { cell, open_row: None })), _) if hint.cells == cell.into() => {
                format!("{winner} can fork at {cells}. Play there first{even_so}")
            }
            (Some(fork @ Danger::Fork(_)), _) => {
                format!("{} Block at {cells}{even_so}", self.danger(fork).full)
            }
            (Some(forced @ Danger::ForcedWin(_)), _) => {
                format!("{} No move of yours stops {winner}.", self.danger(forced).full)
            }
            (None, _) => self.short_hint(hint),
        }
    }

    /// What is said of someone who has several.
    fn threats(self, threats: Cells) -> String {
        match threats.map(|cell| self.cell(cell)).collect::<Vec<_>>().as_slice() {
            [one, other] => format!("threatens both {one} and {other}"),
            [_, _, _] => "has three threats".into(),
            more => format!("has {} threats", more.len()),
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
    fn recommended(self, hint: &Hint, most: usize) -> String {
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
fn how_long(worth: Worth) -> Option<String> {
    let Worth::Win(marks) = worth else { return None };
    Some(format!("It takes at most {} of your moves.", marks.div_ceil(2)))
}
