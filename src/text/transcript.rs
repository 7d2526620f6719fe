//! What is printed on the ordinary screen: in line mode, and on leaving the full screen.

use super::notices::ACCEPTED;
use super::{GAME_OVER, OFFER, Voice, Words};
use crate::command::Command;
use crate::game::{Controller, Notice};
use crate::rules::{Mark, Position, Rules};
use crate::script::{self, DisplayFlags};
use crate::session::{Machine, Presence, Session};

const HELP_WIDTH: usize = 78;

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
            Notice::Help => return self.help(HELP_WIDTH).join("\n"),
            Notice::Board => return self.board(),
            Notice::Accepted(played) => vec![ACCEPTED.into(), self.plays(played)],
            Notice::ComputerPlayed(played, _) | Notice::RemotePlayed(played) => {
                vec![self.plays(played)]
            }
            _ => self.notice(notice).into_iter().take(1).collect(),
        };
        match notice {
            Notice::Welcome => lines.extend(self.terms()),
            Notice::Hint => lines.extend(self.worths()),
            _ => {}
        }
        if self.voice != Voice::Spoken {
            lines.extend(self.position_after(notice).map(written_board));
        }
        self.paragraph(&lines)
    }

    /// The position that a notice tells of. One message from the host can bring several moves.
    fn position_after(self, notice: &Notice) -> Option<Position> {
        match *notice {
            Notice::Accepted(played) | Notice::RemotePlayed(played) => Some(played.after()),
            Notice::Hint | Notice::Agreed(_) | Notice::Sent | Notice::Reconnected => None,
            Notice::Refused(_) | Notice::HostRefused(_) => None,
            _ => Some(self.game.position()),
        }
    }

    /// What wins, and which side the computer plays.
    fn terms(self) -> Vec<String> {
        let mut terms = Vec::new();
        if self.voice == Voice::Spoken {
            let (size, marks) = (self.game.setup().rules.size(), self.game.moves().len());
            let state = if marks == 0 { "empty" } else { "in play" };
            terms.push(format!("The board is {size} by {size}, and {state}"));
        }
        terms.push(self.what_wins());
        for mark in [Mark::X, Mark::O] {
            if let Some(on) = self.game.player(mark).level() {
                let pause = self.written_or_spoken("", ",");
                terms.push(format!("{}{pause} is the computer, on {}", self.side(mark), on.name()));
            }
        }
        if let Some(theirs) = self.game.remote_mark() {
            let ours = theirs.other();
            if self.game.player(ours).level().is_none() {
                terms.push(format!("You are {}", self.side(ours)));
            }
            terms.push(format!("At the other machine is {}", self.side(theirs)));
        }
        terms
    }

    /// Line mode's question for the next line.
    pub fn prompt(self, prompt: Prompt) -> String {
        if self.game.is_over() {
            return format!("{GAME_OVER}. {OFFER} Enter y for yes, {}", self.other_answers());
        }
        let side = self.side(self.game.position().turn());
        match (self.voice, prompt) {
            (Voice::Spoken, Prompt::First) => {
                let coach = if self.game.is_networked() { "" } else { " hint, undo," };
                format!("{side}, enter your move, board,{coach} help, or q to give up.")
            }
            (Voice::Spoken, Prompt::Later) => format!("{side}, move, or q to give up."),
            _ => format!("{side}, enter {}, ? for help or q to give up:", self.pattern()),
        }
    }

    fn other_answers(self) -> String {
        let mut answers = String::new();
        if self.game.allows(Command::Undo) {
            answers += self.written_or_spoken("< to undo, ", "undo to go back, ");
        }
        if self.game.allows(Command::Retry) {
            answers += self.written_or_spoken("! to retry, ", "hint to retry the losing move, ");
        }
        answers + self.written_or_spoken("anything else to exit:", "or q to exit.")
    }

    pub fn board(self) -> String {
        if self.voice != Voice::Spoken {
            return written_board(self.game.position());
        }
        let rows = (0..self.game.setup().rules.size()).map(|row| self.spoken_row(row));
        self.paragraph(&rows.collect::<Vec<_>>())
    }

    fn spoken_row(self, row: u8) -> String {
        let mut marks = Vec::new();
        for (column, mark) in (1..).zip(self.game.position().row(row)) {
            if let Some(mark) = mark {
                marks.push(format!("{mark} in column {column}"));
            }
        }
        let contents = if marks.is_empty() { "empty".into() } else { marks.join(", ") };
        format!("Row {}: {contents}", row + 1)
    }

    /// How the round stands, where it was lost, and the score.
    pub fn standing(self) -> String {
        format!("{}\n{}", self.result(), self.review_and_score())
    }

    pub fn result(self) -> String {
        self.sentence(match self.game.position().outcome() {
            Some(outcome) => self.outcome(outcome),
            None => "The round is unfinished".into(),
        })
    }

    pub fn review_and_score(self) -> String {
        let fullest_review = self.review().into_iter().take(1);
        self.paragraph(&fullest_review.chain([self.score()]).collect::<Vec<_>>())
    }

    /// The last words, unless this is a guest that never got in.
    pub fn farewell(self, session: &Session, display: DisplayFlags) -> Option<String> {
        if session.presence == Presence::Awaited && matches!(session.machine, Machine::Guest(_)) {
            return None;
        }
        let mut lines = Vec::new();
        if self.game.left_by() == Some(Controller::Remote) {
            lines.push(self.sentence(self.has_left()));
        }
        if let Some(command) = script::resume_command(session, display) {
            lines.extend(["To resume it, run:".into(), command]);
        }
        lines.push(self.sentence("Thank you for playing".into()));
        Some(lines.join("\n"))
    }

    pub fn sentence(self, text: String) -> String {
        self.paragraph(&[text])
    }

    /// Joins lines. A synthesiser runs on at the end of one that has no full stop.
    fn paragraph(self, lines: &[String]) -> String {
        let text = lines.join("\n");
        if self.voice != Voice::Spoken {
            return text;
        }
        let stop = |line: &str| if line.ends_with(['.', '?']) { "" } else { "." };
        text.lines().map(|line| format!("{line}{}", stop(line))).collect::<Vec<_>>().join("\n")
    }
}

fn written_board(position: Position) -> String {
    let symbol = |mark: Option<Mark>| mark.map_or(".".into(), |mark| mark.to_string());
    let size = position.rules().size();
    let rows = (0..size).map(|row| position.row(row).map(symbol).collect::<Vec<_>>().join(" "));
    if size == Rules::MIN {
        return rows.collect::<Vec<_>>().join("\n");
    }
    // Too large to take in at a glance, so it has labels.
    let numbers: Vec<_> = (1..=size).map(|column| column.to_string()).collect();
    let mut board = format!("   {}", numbers.join(" "));
    for (number, row) in (1..).zip(rows) {
        board += &format!("\n{number}  {row}");
    }
    board
}
