//! The hints that start with what the other side threatens.

use super::hint::{MOST_CELLS, OTHERS_LOSE, how_long};
use super::{Wording, Words, double, rule, tactic};
use crate::engine::{Danger, Fork, Hint, Reason, Tactic, Worth};
use crate::rules::Cells;

impl Words<'_> {
    /// Where there may be a way out: the hint's forms, the fullest first, and its short one.
    pub(super) fn warning(self, hint: &Hint, danger: Danger) -> (Vec<String>, String) {
        let (mover, threat) = (self.game.position().turn(), self.danger(danger));
        if hint.has_no_safe_move() {
            let full = format!("{} The coach found no safe move.", threat.full);
            return (vec![full], format!("{} No move looks safe.", threat.shortest()));
        }
        let reason = match hint.reason {
            // The danger has said where the fork is.
            Some(Reason::Tactic(Tactic::StopsFork(_))) => Some("That stops the fork too.".into()),
            Some(Reason::Tactic(tactic)) => Some(self.by_marks().tactic(tactic, mover)),
            Some(Reason::Rule(_)) | None => how_long(hint.worth),
        };
        let (aim, why) = match (hint.worth, hint.reason) {
            (Worth::Win(1), _) => (" first, to win".into(), None),
            (Worth::Win(_), _) => (" first, to force your own win".into(), reason),
            (_, Some(Reason::Tactic(Tactic::Blocks(track)))) => {
                (format!(" to block {}", tactic::line(track)), None)
            }
            (_, Some(Reason::Tactic(Tactic::StopsFork(_)))) => (" to stop it".into(), None),
            (Worth::Draw, _) => (" to hold the draw".into(), reason),
            _ => (" first".to_owned(), reason),
        };
        let play = |most| format!("{} Play {}{aim}.", threat.full, self.recommended(hint, most));
        let why = why.map(|sentence| format!(" {sentence}")).unwrap_or_default();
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
            Danger::Double(double) => Wording::new(
                format!("{they} can fork {}.", self.where_to_fork(double)),
                format!("{they} can fork at {}.", self.cell(double.prongs[0].fork)),
            ),
            Danger::DoubleToCome(double) => Wording::new(
                format!(
                    "{they} can play {} to prepare {}.",
                    self.cell(double.cell),
                    double::forks(double)
                ),
                self.danger(Danger::ForcedWin(double.cell)).full,
            ),
            Danger::ForcedWin(cell) => {
                format!("{they} can force a win from {}.", self.cell(cell)).into()
            }
        }
    }

    /// Where every move loses.
    pub(super) fn lost(self, hint: &Hint, cells: &str) -> String {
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
            (Some(double @ Danger::Double(_)), _) => {
                format!("{} You cannot stop both.", self.danger(double).full)
            }
            (Some(forced @ (Danger::DoubleToCome(_) | Danger::ForcedWin(_))), _) => {
                format!("{} No move of yours stops {winner}.", self.danger(forced).full)
            }
            (None, _) => self.lost_in_short(hint),
        }
    }

    pub(super) fn lost_in_short(self, hint: &Hint) -> String {
        let winner = self.game.position().turn().other();
        let (cell, rule) = (self.cell(hint.first), self.cite(hint.reason));
        if let Some(Danger::Double(double)) = hint.danger
            && !double.is_on_one_line()
        {
            return format!("{winner} can fork {}, and win.", double::lines(double).join(" or "));
        }
        // On 3×3 the rule's number takes the danger's room.
        let danger =
            if self.has_nine_rules() { None } else { hint.danger.map(|it| self.danger(it)) };
        match (danger, hint.cells.is_empty()) {
            (Some(danger), true) => format!("{} You cannot stop it.", danger.shortest()),
            (Some(danger), false) => {
                format!("{} Play {cell}, but {winner} can still win.", danger.shortest())
            }
            (None, true) => format!("{winner} can force a win whatever you play."),
            (None, false) => format!("play {cell}{rule}. Even so, {winner} can force a win."),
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
}
