//! Players, rounds and the score: all that both front ends share.

mod advice;
mod history;
mod name;
mod notice;
mod player;
mod question;
mod round;
mod score;
mod setup;

pub use advice::{Subject, Telling};
pub use name::{Name, NameFault, SOUND_MARKS};
pub use notice::Notice;
pub use player::{Controller, PerSeat, Player, Seat};
pub use question::{Answer, BestPlay, Question};
pub use round::Round;
pub use score::Score;
pub use setup::{Change, Seed, Setup, Starter};

use crate::command::{Action, Command, Refusal};
use crate::engine::Mistake;
use crate::rules::{Mark, Move, Outcome, Position};
use advice::Advice;

/// A match: who plays, the round in progress, the score, and what the coach has said.
///
/// A player acts on it by a [`Command`], and `obey` alone decides whether that is allowed. The
/// setup and the other machine's seat are changed directly. A game knows no screen and no socket,
/// and it never searches: it holds out a [`Question`], and takes the [`Answer`] from whoever has
/// worked it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    earlier_rounds: Score,
    round: Round,
    advice: Advice,
    /// The losing moves that reviews of this round have found. The coach never offers one again.
    blamed: Vec<Mistake>,
    /// The losing move that a retry last went back to.
    retried: Option<Mistake>,
    /// Who has said yes to another round.
    agreed: PerSeat<bool>,
    left_by: Option<Controller>,
}

impl Game {
    /// A game that has come as far as `round`, which is played by the rules of `setup`.
    pub fn new(setup: Setup, earlier_rounds: Score, round: Round) -> Self {
        Self {
            setup,
            earlier_rounds,
            round,
            advice: Advice::default(),
            blamed: Vec::new(),
            retried: None,
            agreed: PerSeat::default(),
            left_by: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn earlier_rounds(&self) -> Score {
        self.earlier_rounds
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn position(&self) -> Position {
        self.round.position()
    }

    pub fn moves(&self) -> &[Move] {
        self.round.moves()
    }

    pub fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    /// Who has `mark` in this round.
    pub fn seat_of(&self, mark: Mark) -> Seat {
        let starter = self.setup.starter.seat_after(self.earlier_rounds.rounds());
        match mark {
            Mark::X => starter,
            Mark::O => starter.other(),
        }
    }

    pub fn mark_of(&self, seat: Seat) -> Mark {
        if self.seat_of(Mark::X) == seat { Mark::X } else { Mark::O }
    }

    pub fn player(&self, mark: Mark) -> &Player {
        &self.setup.players[self.seat_of(mark)]
    }

    /// The mark of the player at another machine, if there is one.
    pub fn remote_mark(&self) -> Option<Mark> {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&mark| self.player(mark).controller == Controller::Remote)
    }

    pub fn is_networked(&self) -> bool {
        self.remote_mark().is_some()
    }

    /// Whether anyone moves from this keyboard.
    pub fn has_a_person_here(&self) -> bool {
        Seat::BOTH
            .into_iter()
            .any(|seat| self.setup.players[seat].controller == Controller::Keyboard)
    }

    /// Who has ended the game by leaving.
    pub fn left_by(&self) -> Option<Controller> {
        self.left_by
    }

    /// Who is to move, until the round is over.
    pub fn to_move(&self) -> Option<Controller> {
        if self.is_over() { None } else { Some(self.player(self.position().turn()).controller) }
    }

    /// Whether the round may have ended while this keyboard was in the middle of a move.
    pub fn was_ended_by_another(&self) -> bool {
        let Some(last) = self.moves().last() else { return false };
        // Either machine can play a round out, whoever's mark then comes last.
        let may_be_played_out = !self.setup.rules.is_classic() && last.before.is_dead();
        self.player(last.mark()).controller != Controller::Keyboard
            || (self.is_networked() && may_be_played_out)
    }

    /// The score with this round's result, so an undo takes its point back.
    pub fn score(&self) -> Score {
        match self.position().outcome() {
            Some(Outcome::Win(mark)) => self.earlier_rounds.after_round(Some(self.seat_of(mark))),
            Some(Outcome::Draw) => self.earlier_rounds.after_round(None),
            None => self.earlier_rounds,
        }
    }

    /// What `action` gets if it is off between two machines, and there are two.
    pub fn network_refusal(&self, action: Action) -> Option<Refusal> {
        if self.is_networked() { action.network_refusal() } else { None }
    }

    /// Whether `giver` may give `command` now. The rules may still refuse a cell.
    fn permit(&self, giver: Controller, command: Command) -> Result<(), Refusal> {
        if let Some(refusal) = self.network_refusal(Action::Give(command)) {
            return Err(refusal);
        }
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        match command {
            Command::Play(_) | Command::Hint => {
                require(!self.is_over(), Refusal::RoundOver)?;
                require(self.to_move() == Some(giver), Refusal::OutOfTurn)
            }
            Command::NextRound => require(self.is_over(), Refusal::RoundNotOver),
            Command::Undo => require(self.can_undo(), Refusal::NothingToUndo),
            Command::Redo => require(self.round.can_redo(), Refusal::NothingToRedo),
            Command::Retry => require(self.may_retry(giver), Refusal::NothingToRetry),
            Command::PlayOut => {
                require(!self.is_over(), Refusal::RoundOver)?;
                require(!self.setup.rules.is_classic(), Refusal::BoardTooSmall)?;
                require(self.position().is_dead(), Refusal::RoundNotDead)
            }
            Command::Quit => Ok(()),
        }
    }

    /// Whether all for whom `controller` moves have said yes to another round.
    pub fn has_agreed(&self, controller: Controller) -> bool {
        let is_theirs = |&seat: &Seat| self.setup.players[seat].controller == controller;
        Seat::BOTH.into_iter().filter(is_theirs).all(|seat| self.agreed[seat])
    }

    /// Whether this keyboard may give `command` now.
    pub fn allows(&self, command: Command) -> bool {
        self.permit(Controller::Keyboard, command).is_ok()
    }

    pub fn obey(&mut self, giver: Controller, command: Command) -> Result<Notice, Refusal> {
        self.permit(giver, command)?;
        let position = self.position();
        let notice = match command {
            Command::Play(cell) => {
                let played = self.round.play(cell)?;
                match giver {
                    Controller::Keyboard => Notice::Accepted(played),
                    Controller::Computer(_) | Controller::Remote => Notice::Played(played),
                }
            }
            Command::NextRound => self.agree(giver),
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Hint => self.ask_for_hint(),
            Command::Retry => self.retry()?,
            Command::PlayOut => {
                self.round.play_out()?;
                Notice::PlayedOut
            }
            Command::Quit => {
                self.left_by = Some(giver);
                Notice::Left(giver)
            }
        };
        if self.position() != position {
            self.advice = Advice::default();
        }
        Ok(notice)
    }

    /// Goes on under another setup. Returns a notice if that changes the board.
    pub fn change_setup(&mut self, setup: Setup) -> Option<Notice> {
        let score = match self.setup.change_to(&setup) {
            Change::Restart if !self.is_over() => return self.restart(),
            Change::Rename => {
                self.setup = setup;
                return None;
            }
            Change::Restart | Change::NewRound => self.score(),
            Change::NewMatch => Score::default(),
        };
        let round = Round::new(setup.rules);
        *self = Self::new(setup, score, round);
        Some(Notice::NewRound)
    }

    /// Someone has taken `seat`, and has yet to answer any offer. With no name they get its last.
    pub fn reseat(&mut self, seat: Seat, name: Option<Name>) {
        if name.is_some() {
            self.setup.players[seat].name = name;
        }
        self.agreed[seat] = false;
    }

    /// The next round starts once every person wants it. The computer always does.
    fn agree(&mut self, giver: Controller) -> Notice {
        for seat in Seat::BOTH {
            self.agreed[seat] |= self.setup.players[seat].controller == giver;
        }
        if !self.has_agreed(Controller::Keyboard) || !self.has_agreed(Controller::Remote) {
            return Notice::Agreed(giver);
        }
        *self = Self::new(self.setup.clone(), self.score(), Round::new(self.setup.rules));
        Notice::NewRound
    }
}
