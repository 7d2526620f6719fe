//! The look at why a round was lost, and the second try.

use super::board::bracketed_board;
use super::tactic::{along, line};
use super::{THINKING, Voice, Wording, Words};
use crate::engine::{Decider, Mistake, Threat, Track};
use crate::game::BestPlay;
use crate::rules::Move;

impl Words<'_> {
    /// The title of the full screen's card, in so many columns.
    pub fn why_it_lost(self, played: Move, room: usize) -> String {
        self.fitted(room, |words| format!("Why {} lost", words.move_by_name(played)))
    }

    /// The move that decides the play that is shown.
    pub fn decider(self) -> Wording {
        match self.game.decider() {
            None => THINKING.into(),
            Some(fork @ Decider::Fork(played, threats)) => {
                let the_move = if fork.is_a_block() {
                    let winner = self.name_or_mark(played.mark());
                    format!("{winner}'s block at {}", self.cell(played.cell))
                } else {
                    self.move_by_name(played)
                };
                let (verb, lines) = two_threats(threats);
                Wording::new(
                    format!("{the_move} is a fork: it {verb} {lines}."),
                    format!("{} is a fork: {lines}.", self.whose(played)),
                )
            }
            Some(Decider::LeftOpen(played, threat)) => {
                let (winner, loser) = (played.mark(), played.mark().other());
                let (line, cell) = (line(threat.track()), self.cell(played.cell));
                let [they, who] = [loser, winner].map(|mark| self.name_or_mark(mark));
                Wording::new(
                    format!("{they} left {line} open, so {who} can win at {cell}."),
                    format!("{loser} left {line} open."),
                )
            }
        }
    }

    /// How to read the board, where it has more than one move to come.
    pub fn follow_the_numbers(self) -> Option<Wording> {
        let [_, .., last] = self.game.moves_to_come() else { return None };
        let wins = if self.shows_best_play() { "can win" } else { "won" };
        let full =
            format!("Follow the numbers to see how {} {wins}.", self.name_or_mark(last.mark()));
        Some(Wording::new(full, "Now follow the numbers."))
    }

    /// Line mode has no screen to point at, so it lists the moves and then shows the lines.
    pub(super) fn why_in_lines(self) -> String {
        let (Some(mistake), Some(decider)) = (self.game.mistake(), self.game.decider()) else {
            return THINKING.into();
        };
        let lead = if self.shows_best_play() { "Best play" } else { "As it was played" };
        let mut lines = vec![
            format!("This is how {} loses.", self.move_by_name(mistake.played)),
            format!("{lead}: {}", self.moves_to_come()),
            self.decider().full,
        ];
        if self.voice != Voice::Spoken {
            lines.push(bracketed_board(decider.position(), decider.cells()));
        } else if let Decider::Fork(played, threats) = decider {
            let [one, other] = threats.map(|threat| self.cell(threat.gap));
            let winner = self.name_or_mark(played.mark());
            lines.push(format!("{winner} can then win at {one}, or at {other}."));
        }
        lines.join("\n")
    }

    fn shows_best_play(self) -> bool {
        matches!(self.game.best_play(), Some(BestPlay::Found(_)))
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

/// What a fork does: a verb and its object.
fn two_threats([one, other]: [Threat; 2]) -> (&'static str, String) {
    match (one.track(), other.track()) {
        (track, _) if one.runs_the_same_way_as(other) => {
            ("makes", format!("two threats {}", along(track)))
        }
        (Track::Diagonal, Track::Diagonal) => ("threatens", "two diagonals".into()),
        (one, other) => ("threatens", format!("{} and {}", line(one), line(other))),
    }
}
