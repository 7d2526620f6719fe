//! Each kind of line, in each phase.

use std::time::{Duration, Instant};

use super::{Typed, meaning};
use crate::command::{Action, Command, Refusal, Topic};
use crate::engine::Level;
use crate::game::{Controller, Game, PerSeat, Score, Setup};
use crate::net::protocol::Hello;
use crate::net::{Code, ConnectionId, Greeting, Heard, Invitation};
use crate::rules::Cell;
use crate::session::{Phase, Session};
use crate::tests::round;
use crate::text::Voice;

const WON_BY_X: [(u8, u8); 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];
const QUIT: Option<Action> = Some(Action::QUIT);
const YES: Option<Action> = Some(Action::NEXT_ROUND);
const HELP: Option<Action> = Some(Action::HELP);
const BOARD: Option<Action> = Some(Action::Show(Topic::Board));

fn game(x: Controller, o: Controller, moves: usize) -> Game {
    let setup = Setup { players: PerSeat { one: x.into(), two: o.into() }, ..Setup::default() };
    let cells = WON_BY_X.map(|(row, column)| Cell::new(row, column).unwrap());
    let round = round(setup.rules, &cells[..moves]);
    Game::new(setup, Score::default(), round)
}

fn lobby(moves: usize) -> Session {
    let invitation = Invitation::new(Code::from_bits(0), ([127, 0, 0, 1], 1).into(), None);
    Session::host(game(Controller::Keyboard, Controller::Remote, moves), invitation)
}

fn host(moves: usize) -> Session {
    let (mut host, hello) = (lobby(moves), Hello::parse("guest 7 0").unwrap());
    host.hear(Heard::Opened(ConnectionId::default(), Box::new(Greeting::Guest(hello))));
    host
}

#[test]
fn a_line_is_for_the_offer_only_once_that_has_been_made() {
    let offered = Instant::now() + Duration::from_secs(1);
    assert_eq!(Typed::at(offered, None), Typed::BeforeTheOffer);
    assert_eq!(Typed::at(offered - Duration::from_millis(1), Some(offered)), Typed::BeforeTheOffer);
    assert_eq!(Typed::at(offered, Some(offered)), Typed::AtTheOffer);
}

#[test]
fn at_the_offer_a_stray_line_declines_only_if_it_can_be_meant_to() {
    let [we_won, they_won] = [Controller::Keyboard, Controller::Computer(Level::Easy)]
        .map(|x| Session::local(game(x, Controller::Keyboard, 5)));
    let ways = [Typed::ByAScript, Typed::BeforeTheOffer, Typed::AtTheOffer];
    for (session, voice, line, meanings) in [
        (&we_won, Voice::Lines, "y", [YES, YES, YES]),
        (&we_won, Voice::Lines, "q", [QUIT, QUIT, QUIT]),
        (&we_won, Voice::Lines, "help", [HELP, HELP, HELP]),
        (&we_won, Voice::Lines, "", [QUIT, None, QUIT]),
        (&we_won, Voice::Lines, "n", [QUIT, None, QUIT]),
        (&we_won, Voice::Lines, "3,3", [QUIT, None, QUIT]),
        (&they_won, Voice::Lines, "3,3", [QUIT, None, None]),
        (&they_won, Voice::Lines, "", [QUIT, None, QUIT]),
        (&we_won, Voice::Lines, "yes", [QUIT, None, QUIT]),
        (&we_won, Voice::Spoken, "yes", [YES, YES, YES]),
    ] {
        let meant = ways.map(|typed| meaning(line, typed, session, voice));
        assert_eq!(meant, meanings.map(Ok), "{line:?}");
    }
}

#[test]
fn while_the_other_machine_is_awaited_each_line_has_the_meaning_of_its_phase() {
    let guest = game(Controller::Remote, Controller::Keyboard, 0);
    let guest = Session::guest(guest, "localhost".parse().unwrap(), Code::from_bits(0));
    let mut agreed = host(5);
    agreed.obey(Command::NextRound);
    let play = Ok(Cell::new(2, 2).map(|cell| Action::Give(Command::Play(cell))));
    let not_yet = Err(Refusal::NotStarted);
    for (session, phase, meanings) in [
        (guest, Phase::Lobby, [Ok(QUIT), not_yet, not_yet, not_yet]),
        (lobby(0), Phase::Lobby, [Ok(QUIT), Ok(HELP), Ok(BOARD), not_yet]),
        (host(1), Phase::TheirMove, [Ok(QUIT), Ok(HELP), Ok(BOARD), play]),
        (agreed, Phase::Waiting, [Ok(QUIT), Ok(HELP), Ok(BOARD), Ok(None)]),
    ] {
        assert_eq!(session.phase(), phase);
        let meant = |line| meaning(line, Typed::AtTheOffer, &session, Voice::Lines);
        assert_eq!(["q", "help", "board", "3,3"].map(meant), meanings, "{phase:?}");
    }
}
