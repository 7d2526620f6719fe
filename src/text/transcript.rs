//! What line mode prints.

use super::board::written_board;
use super::notices::ACCEPTED;
use super::{GAME_OVER, OFFER, Voice, Words};
use crate::command::Command;
use crate::game::Notice;
use crate::rules::{Mark, Position};
use crate::script;

/// A listener cannot skim, so only the first spoken prompt names the commands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    First,
    Later,
}

impl Words<'_> {
    /// A notice in full, with the board if that has changed and can be seen.
    pub fn report(self, notice: &Notice) -> String {
        let mut lines = match *notice {
            Notice::Accepted(played) => vec![ACCEPTED.into(), self.plays(played)],
            _ => vec![self.notice(notice).full],
        };
        lines.extend(self.advice(notice).map(|advice| advice.full));
        if *notice == Notice::Welcome {
            lines.extend(self.terms());
        }
        if self.voice != Voice::Spoken {
            lines.extend(self.position_after(notice).map(written_board));
        }
        self.paragraph(&lines)
    }

    /// The position that a notice tells of. One message from the host can bring several moves.
    fn position_after(self, notice: &Notice) -> Option<Position> {
        match *notice {
            Notice::Accepted(played) | Notice::Played(played) | Notice::Retried(played) => {
                Some(played.after())
            }
            Notice::NewRound => Some(Position::new(self.game.setup().rules)),
            Notice::Welcome
            | Notice::Undone(..)
            | Notice::Redone(..)
            | Notice::Retrying(_)
            | Notice::Restarted
            | Notice::PlayedOut
            | Notice::PlayOutUndone => Some(self.game.position()),
            Notice::Hint | Notice::BestPlay => None,
            Notice::Agreed(_) | Notice::Sent => None,
            Notice::Joined(_) | Notice::Reconnected | Notice::Left(_) => None,
            Notice::Refused(_) | Notice::HostRefused(_) => None,
        }
    }

    /// What wins, and which side the computer plays.
    fn terms(self) -> Vec<String> {
        let mut terms = Vec::new();
        if self.voice == Voice::Spoken {
            let (size, marks) = (self.game.setup().rules.size(), self.game.moves().len());
            let state = if marks == 0 { "is empty" } else { "has marks on it already" };
            terms.push(format!("The board is {size} by {size}, and it {state}"));
        }
        terms.push(self.what_wins());
        for mark in [Mark::X, Mark::O] {
            if let Some(on) = self.game.player(mark).level() {
                terms.push(format!("{} is the computer, on {}", self.side(mark), on.name()));
            }
        }
        if let Some(theirs) = self.game.remote_mark() {
            let ours = theirs.other();
            if self.game.player(ours).level().is_none() {
                terms.push(format!("You are {}", self.side(ours)));
            }
            terms.push(format!("{} is at the other machine", self.side(theirs)));
            // A bot that joins late has to know them.
            terms.extend(self.moves_so_far());
        }
        terms
    }

    /// Line mode's question for the next line.
    pub fn prompt(self, prompt: Prompt) -> String {
        if self.game.is_over() {
            return format!("{GAME_OVER}. {OFFER} {}", self.answers());
        }
        let turn = self.game.position().turn();
        let your_move = format!("{}, your move as {turn}", self.player(turn));
        match (self.voice, prompt) {
            (Voice::Spoken, Prompt::First) => {
                let coach = if self.game.is_networked() { "" } else { " hint, undo," };
                format!("{your_move}. You can also type board,{coach} help, or q to give up.")
            }
            (Voice::Spoken, Prompt::Later) => format!("{your_move}, or q to give up."),
            _ => format!(
                "{}, enter {} (or ? for help, q to give up):",
                self.side(turn),
                self.pattern()
            ),
        }
    }

    fn answers(self) -> String {
        let mut answers = vec![self.written_or_spoken("Enter y for yes", "Type yes to play")];
        if self.game.allows(Command::Undo) {
            answers.push(self.written_or_spoken("< to undo", "undo to take back a move"));
        }
        if self.game.allows(Command::Retry) {
            answers.push(self.written_or_spoken(
                "! to see why and try again",
                "retry to hear why and try again",
            ));
        }
        let written = format!("{}, or anything else to exit:", answers.join(", "));
        self.written_or_spoken(
            written,
            format!("{}. Any other answer exits.", answers.join(", or ")),
        )
    }

    pub fn board(self) -> String {
        if self.voice != Voice::Spoken {
            return written_board(self.game.position());
        }
        let mut lines = self.spoken_rows();
        lines.push(match self.game.moves().last() {
            Some(last) => format!("The last move was {} at {}", last.mark(), self.cell(last.cell)),
            None => "Nobody has moved yet".into(),
        });
        lines.push(self.score());
        self.paragraph(&lines)
    }

    /// How the round stands, where it was lost, and the score. One with no move has only the score.
    pub(super) fn standing(self) -> Option<String> {
        if !self.game.moves().is_empty() {
            Some(format!("{}\n{}", self.result(), self.review_and_score()))
        } else if self.game.score().rounds() > 0 {
            Some(self.review_and_score())
        } else {
            None
        }
    }

    pub fn result(self) -> String {
        let mut lines = vec![match self.game.position().outcome() {
            Some(outcome) => self.outcome(outcome),
            None => "The round is unfinished".into(),
        }];
        if self.voice == Voice::Spoken {
            lines.extend(self.spoken_winning_lines());
        }
        lines.extend(self.congratulations().map(String::from));
        self.paragraph(&lines)
    }

    pub fn review_and_score(self) -> String {
        let mut lines: Vec<_> = self.review().into_iter().map(|review| review.full).collect();
        lines.extend(self.record());
        lines.push(self.score());
        self.paragraph(&lines)
    }

    /// The moves of a finished round that is too long to remember.
    fn record(self) -> Option<String> {
        let is_long = !self.game.setup().rules.is_classic();
        if is_long && self.game.is_over() { self.moves_so_far() } else { None }
    }

    /// As `--moves` takes them.
    fn moves_so_far(self) -> Option<String> {
        if self.game.moves().is_empty() || self.voice == Voice::Spoken {
            return None;
        }
        Some(format!("Moves: {}", script::moves(self.game)))
    }

    pub fn sentence(self, text: String) -> String {
        self.paragraph(&[text])
    }

    /// Joins lines. A synthesiser runs on at the end of one that has no full stop.
    pub(super) fn paragraph(self, lines: &[String]) -> String {
        let text = lines.join("\n");
        if self.voice != Voice::Spoken {
            return text;
        }
        let stop = |line: &str| if line.ends_with(['.', '?']) { "" } else { "." };
        text.lines().map(|line| format!("{line}{}", stop(line))).collect::<Vec<_>>().join("\n")
    }
}
