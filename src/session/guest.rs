//! The guest's game is always the host's last word, checked against the rules and our own moves.

use std::mem;

use crate::command::{Command, Refusal};
use crate::game::{Controller, Game, Notice, PerSeat, Player, Round, Score, Setup};
use crate::net::protocol::{FromGuest, FromHost, Match, NoMessage};
use crate::net::{Address, Code, Denial, Failure};
use crate::rules::{Mark, Move};

const IMPOSSIBLE: Failure = Failure::Denied(Denial::ImpossibleGame);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub address: Address,
    pub code: Code,
    /// What we have sent and the host has not yet shown. After a break it is sent again.
    unconfirmed: Option<Command>,
    outgoing: Vec<FromGuest>,
}

/// How closely a `game` is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trust {
    /// The first of a connection need only be legal.
    Any,
    OnlyWhatFollows,
}

impl Guest {
    pub fn new(address: Address, code: Code) -> Self {
        Self { address, code, unconfirmed: None, outgoing: Vec::new() }
    }

    pub fn awaits_host(&self) -> bool {
        self.unconfirmed.is_some()
    }

    /// `game` as it will be once the host has taken what we sent. A yes alone changes nothing.
    pub fn with_our_move(&self, game: &Game) -> Game {
        let mut game = game.clone();
        if let Some(command @ (Command::Play(_) | Command::PlayOut)) = self.unconfirmed {
            let _ = game.obey(Controller::Keyboard, command);
        }
        game
    }

    /// A command that is the host's to carry out is sent on, if our copy of the game would take it.
    pub fn obey(&mut self, game: &mut Game, command: Command) -> Result<Notice, Refusal> {
        if request(command).is_none() {
            return game.obey(Controller::Keyboard, command);
        }
        game.clone().obey(Controller::Keyboard, command)?;
        if self.awaits_host() {
            return Err(Refusal::OutOfTurn);
        }
        self.unconfirmed = Some(command);
        self.outgoing.extend(request(command));
        Ok(if command == Command::NextRound {
            Notice::Agreed(Controller::Keyboard)
        } else {
            Notice::Sent
        })
    }

    pub fn join(
        &mut self,
        game: &mut Game,
        details: Match,
        mark: Mark,
        round: Round,
    ) -> Result<Vec<Notice>, Failure> {
        let notices = self.follow(game, mark, round, Trust::Any)?;
        let players = PerSeat::from_fn(|seat| Player {
            name: details.names[seat].clone(),
            controller: if seat == details.guest {
                Controller::Keyboard
            } else {
                Controller::Remote
            },
        });
        let setup = Setup { players, starter: details.starter, ..game.setup().clone() };
        *game = seated(setup, details.earlier_rounds, game.round().clone(), mark);
        self.outgoing = Vec::from_iter(self.unconfirmed.and_then(request));
        Ok(notices)
    }

    pub fn hear(&mut self, game: &mut Game, text: &str) -> Result<Vec<Notice>, Failure> {
        match FromHost::parse(text) {
            Ok(FromHost::Game(mark, round)) => {
                self.follow(game, mark, round, Trust::OnlyWhatFollows)
            }
            Ok(FromHost::Ready) if game.has_agreed(Controller::Remote) => Ok(Vec::new()),
            Ok(FromHost::Ready) => {
                Ok(Vec::from_iter(game.obey(Controller::Remote, Command::NextRound)))
            }
            Ok(FromHost::Error(_, text)) => {
                // A yes is never wrong once the round has ended, so the error is of an earlier line.
                self.unconfirmed.take_if(|command| *command != Command::NextRound);
                Ok(vec![Notice::HostRefused(text)])
            }
            // Only the `match` that opens a connection counts.
            Ok(FromHost::Match(_)) | Err(NoMessage::Unknown) => Ok(Vec::new()),
            Err(NoMessage::Impossible) => Err(IMPOSSIBLE),
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<FromGuest> {
        mem::take(&mut self.outgoing)
    }

    fn follow(
        &mut self,
        game: &mut Game,
        mark: Mark,
        round: Round,
        trust: Trust,
    ) -> Result<Vec<Notice>, Failure> {
        let is_same_round = mark == our_mark(game)
            && round.position().rules() == game.setup().rules
            && round.moves().starts_with(game.moves());
        if !is_same_round {
            if trust != Trust::Any && self.unconfirmed != Some(Command::NextRound) {
                return Err(IMPOSSIBLE);
            }
            self.unconfirmed = None;
            *game = seated(game.setup().clone(), game.score(), round, mark);
            return Ok([vec![Notice::NewRound], self.account_for(game.moves(), mark)].concat());
        }
        let added = &round.moves()[game.moves().len()..];
        if added.is_empty() {
            return Ok(Vec::new());
        }
        let notices = self.account_for(added, mark);
        let is_made_for_us =
            |notice: &Notice| matches!(notice, Notice::Played(it) if it.mark() == mark);
        if trust != Trust::Any && notices.iter().any(is_made_for_us) {
            return Err(IMPOSSIBLE);
        }
        *game = Game::new(game.setup().clone(), game.earlier_rounds(), round);
        if game.is_over() || matches!(self.unconfirmed, Some(Command::Play(_))) {
            self.unconfirmed = None;
        }
        Ok(notices)
    }

    /// Each move that the host has `added` is the one that we sent, part of a play-out, or its own.
    fn account_for(&self, added: &[Move], ours: Mark) -> Vec<Notice> {
        let mut notices = Vec::new();
        for (index, &played) in added.iter().enumerate() {
            if played.mark() == ours && self.unconfirmed == Some(Command::Play(played.cell)) {
                notices.push(Notice::Accepted(played));
            } else if is_play_out(&added[index..], ours) {
                notices.push(Notice::PlayedOut);
                break;
            } else {
                notices.push(Notice::Played(played));
            }
        }
        notices
    }
}

/// The message that asks the host for `command`. Any that changes the round needs one, or must be off
/// between two machines, or else it would change only our copy of the game.
fn request(command: Command) -> Option<FromGuest> {
    match command {
        Command::Play(cell) => Some(FromGuest::Move(cell)),
        Command::PlayOut => Some(FromGuest::Draw),
        Command::NextRound => Some(FromGuest::Again),
        Command::Undo | Command::Redo | Command::Hint | Command::Retry | Command::Quit => None,
    }
}

/// Whether these moves fill a board on which every line was blocked. A last one alone is
/// just a move.
fn is_play_out(moves: &[Move], ours: Mark) -> bool {
    match moves {
        [] => false,
        [only] if only.mark() != ours => false,
        [first, ..] => first.before.is_dead() && moves.len() == first.before.free().len(),
    }
}

fn our_mark(game: &Game) -> Mark {
    game.remote_mark().map_or(Mark::O, Mark::other)
}

/// A game in which we have `mark`. A host may hand out marks in any order; if that is not the order
/// of its `match`, the players change seats, and take their scores along.
fn seated(mut setup: Setup, mut earlier_rounds: Score, round: Round, mark: Mark) -> Game {
    setup.rules = round.position().rules();
    let starter = setup.starter.seat_after(earlier_rounds.rounds());
    let would_be_x = setup.players[starter].controller == Controller::Keyboard;
    if would_be_x != (mark == Mark::X) {
        setup.players.swap();
        earlier_rounds.wins.swap();
    }
    Game::new(setup, earlier_rounds, round)
}
