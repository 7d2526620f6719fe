//! A host and a guest, joined by queues of lines that can break at any moment.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{Phase, Presence, Session};
use crate::command::{Action, Binding, Command, KEYS, Refusal};
use crate::game::{Controller, Game, Name, Notice, PerSeat, Round, Score, Setup, Starter};
use crate::net::protocol::{Attempt, FromHost, Hello};
use crate::net::{Code, ConnectionId, Denial, Failure, Greeting, Heard, Invitation, Outgoing};
use crate::rules::{Cell, Mark, Rules};
use crate::tests::patience::watch_this_test;

fn game(rules: Rules, starter: Starter, one: Controller, two: Controller) -> Game {
    watch_this_test();
    let players = PerSeat { one: one.into(), two: two.into() };
    Game::new(
        Setup { rules, starter, players, ..Setup::default() },
        Score::default(),
        Round::new(rules),
    )
}

fn new_host(rules: Rules, starter: Starter) -> Session {
    let invitation = Invitation::new(Code::from_bits(0), ([127, 0, 0, 1], 1).into(), None);
    Session::host(game(rules, starter, Controller::Keyboard, Controller::Remote), invitation)
}

fn new_guest() -> Session {
    let game = game(Rules::default(), Starter::PlayerOne, Controller::Remote, Controller::Keyboard);
    Session::guest(game, "localhost".parse().unwrap(), Code::from_bits(0))
}

fn hear_line(session: &mut Session, line: &str) {
    session.hear(Heard::Text(session.connection, line.into()));
}

fn open(session: &mut Session, greeting: Greeting) {
    session.hear(Heard::Opened(ConnectionId(session.connection.0 + 1), Box::new(greeting)));
}

fn has_ended(session: &Session) -> bool {
    session.phase() == Phase::Ended
}

/// Gives a guest the first messages of a connection.
fn greet(guest: &mut Session, details: &str, game: &str) {
    let [Ok(FromHost::Match(details)), Ok(FromHost::Game(mark, round))] =
        [details, game].map(FromHost::parse)
    else {
        panic!("{details}, {game}")
    };
    open(guest, Greeting::Host(details, mark, round));
}

fn guest_in(game: &str) -> Session {
    let mut guest = new_guest();
    greet(&mut guest, "match 2 0-0-0 fixed ,", game);
    guest
}

fn lines(session: &mut Session) -> Vec<String> {
    let lines = session.take_outgoing().into_iter().filter_map(|step| match step {
        Outgoing::Send(id, message) if id == session.connection => Some(message),
        _ => None,
    });
    lines.collect()
}

fn play(name: &str) -> Command {
    Command::Play(Cell::new(name.as_bytes()[0] - b'1', name.as_bytes()[2] - b'1').unwrap())
}

struct Pair {
    host: Session,
    guest: Session,
    to_host: VecDeque<String>,
    to_guest: VecDeque<String>,
}

#[derive(Clone, Copy, Debug)]
enum End {
    Host,
    Guest,
}

#[derive(Clone, Debug)]
enum Step {
    /// Plays a legal cell, plays out or says yes, whether or not it is this end's turn.
    Act(End, Index),
    Deliver(End),
    Break,
    Join,
    /// The guest is killed, and runs its command again.
    Restart,
    Forge(End, String),
}

impl Pair {
    fn new(rules: Rules, starter: Starter) -> Self {
        let host = new_host(rules, starter);
        let mut pair =
            Self { host, guest: new_guest(), to_host: VecDeque::new(), to_guest: VecDeque::new() };
        pair.take(Step::Join);
        pair
    }

    fn end(&mut self, end: End) -> (&mut Session, &mut VecDeque<String>) {
        match end {
            End::Host => (&mut self.host, &mut self.to_host),
            End::Guest => (&mut self.guest, &mut self.to_guest),
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Act(end, index) => {
                let (session, _) = self.end(end);
                let cells = session.game.position().legal_moves().map(Command::Play);
                let mut commands: Vec<_> = cells.collect();
                if commands.is_empty() {
                    commands = vec![Command::NextRound];
                } else if session.game.allows(Command::PlayOut) {
                    commands.push(Command::PlayOut);
                }
                session.obey(*index.get(&commands));
            }
            Step::Deliver(end) => {
                let (session, queue) = self.end(end);
                queue.pop_front().inspect(|line| hear_line(session, line));
            }
            Step::Forge(end, line) => hear_line(self.end(end).0, &line),
            Step::Break => self.cut(),
            Step::Restart => {
                self.guest = new_guest();
                self.take(Step::Join);
            }
            Step::Join => {
                self.cut();
                let attempt = Attempt { guest: self.host.connection.0, retries: 0 };
                let hello = Hello { attempt, name: Name::parse("Bo").unwrap() };
                open(&mut self.host, Greeting::Guest(hello));
                if let [details, game, rest @ ..] = &lines(&mut self.host)[..] {
                    greet(&mut self.guest, details, game);
                    self.to_guest.extend(rest.iter().cloned());
                }
            }
        }
        self.to_guest.extend(lines(&mut self.host));
        self.to_host.extend(lines(&mut self.guest));
    }

    fn cut(&mut self) {
        for end in [End::Host, End::Guest] {
            let (session, queue) = self.end(end);
            session.hear(Heard::Lost(session.connection));
            queue.clear();
        }
    }

    fn settle(&mut self) {
        for _ in 0..1000 {
            if self.to_host.is_empty() && self.to_guest.is_empty() {
                return;
            }
            self.take(Step::Deliver(End::Host));
            self.take(Step::Deliver(End::Guest));
        }
        panic!("the two never stop talking");
    }

    fn obey(&mut self, end: End, command: Command) {
        assert!(!matches!(self.end(end).0.obey(command), None | Some(Notice::Refused(_))));
        self.take(Step::Forge(end, "flush".into()));
    }

    #[track_caller]
    fn assert_agreement(&self) {
        let view = |session: &Session| {
            let (game, players) = (&session.game, &session.game.setup().players);
            (
                game.moves().to_vec(),
                game.score(),
                game.seat_of(game.position().turn()),
                players.two.name.clone(),
            )
        };
        assert_eq!(view(&self.host), view(&self.guest));
        assert_eq!([&self.host.presence, &self.guest.presence], [&Presence::Here; 2]);
        assert!(
            [&self.host, &self.guest]
                .iter()
                .any(|it| matches!(it.phase(), Phase::OurMove | Phase::Offer)),
            "each waits for the other"
        );
    }

    fn won_by_the_host() -> Self {
        let mut pair = Self::new(Rules::default(), Starter::InTurn);
        for (&end, cell) in
            [End::Host, End::Guest].iter().cycle().zip(["1,3", "1,1", "2,2", "2,3", "3,1"])
        {
            pair.obey(end, play(cell));
            pair.settle();
        }
        pair
    }
}

fn honest_step() -> impl Strategy<Value = Step> {
    let end = || select(&[End::Host, End::Guest]);
    prop_oneof![
        20 => (end(), any::<Index>()).prop_map(|(end, index)| Step::Act(end, index)),
        20 => end().prop_map(Step::Deliver),
        1 => Just(Step::Break),
        3 => Just(Step::Join),
        1 => Just(Step::Restart),
    ]
}

fn forged_step() -> impl Strategy<Value = Step> {
    let line = "move [0-5],[0-5]|again|ready|draw|error .{0,9}|game [34] [34] [XO]( [1-4],[1-4]){0,5}|\
                match [12] [0-9]-0-0 (fixed|alternate) a,b|(?s).{0,9}";
    (select(&[End::Host, End::Guest]), line).prop_map(|(end, line)| Step::Forge(end, line))
}

fn pair() -> impl Strategy<Value = (u8, Starter)> {
    (3..=4u8, select(&[Starter::PlayerOne, Starter::InTurn]))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(600)
    })]

    #[test]
    fn after_any_breaks_the_two_ends_agree(
        (size, starter) in pair(),
        steps in prop::collection::vec(honest_step(), 0..400),
    ) {
        let mut pair = Pair::new(Rules::with_size(size).unwrap(), starter);
        for step in steps {
            pair.take(step);
            prop_assert!(!has_ended(&pair.host) && !has_ended(&pair.guest));
            if pair.host.presence == Presence::Here && pair.to_host.is_empty() && pair.to_guest.is_empty() {
                pair.assert_agreement();
            }
        }
        pair.take(Step::Join);
        pair.settle();
        pair.assert_agreement();
    }

    #[test]
    fn after_any_lines_the_guest_has_left_or_a_rejoin_brings_agreement(
        (size, starter) in pair(),
        steps in prop::collection::vec(prop_oneof![8 => honest_step(), 1 => forged_step()], 0..150),
    ) {
        let mut pair = Pair::new(Rules::with_size(size).unwrap(), starter);
        steps.into_iter().for_each(|step| pair.take(step));
        pair.take(if has_ended(&pair.guest) { Step::Restart } else { Step::Join });
        pair.settle();
        pair.assert_agreement();
    }
}

#[test]
fn a_move_or_a_yes_counts_once_wherever_the_link_breaks() {
    for delivered in [&[][..], &[End::Host], &[End::Host, End::Guest]] {
        let mut pair = Pair::won_by_the_host();
        pair.obey(End::Host, Command::NextRound);
        for (command, moves) in [(Command::NextRound, 0), (play("2,2"), 1)] {
            pair.obey(End::Guest, command);
            delivered.iter().for_each(|&end| pair.take(Step::Deliver(end)));
            pair.take(Step::Join);
            pair.settle();
            pair.assert_agreement();
            assert_eq!((pair.host.game.moves().len(), pair.host.game.score().rounds()), (moves, 1));
        }
    }
}

#[test]
fn the_host_answers_a_wrong_line_with_an_error_and_changes_nothing() {
    let mut host = Pair::new(Rules::default(), Starter::PlayerOne).host;
    let mut answer = |line| {
        hear_line(&mut host, line);
        let answer = lines(&mut host).join("\n");
        host.obey(play("1,1"));
        lines(&mut host);
        answer
    };
    assert_eq!(answer("move 2,2"), "error refused not your turn");
    assert_eq!(answer("move 1,1"), "error refused already taken");
    assert!(answer("move 4,1").starts_with("error refused out of range"));
    assert_eq!(answer("again"), "error refused the round is not over");
    assert!(answer("move q").starts_with("error refused out of range"));
    assert_eq!(answer("draw"), "error refused this round cannot be played out");
    assert_eq!(answer("game 3 3 X"), "");
    assert_eq!(answer("hello"), "");
    assert_eq!(answer("move 2,2"), "game 3 3 O 1,1 2,2");
    assert_eq!(answer("move 3,3"), "error refused not your turn");
}

#[test]
fn a_second_yes_is_not_told_again() {
    for (end, yes) in [(End::Host, "again"), (End::Guest, "ready")] {
        let mut pair = Pair::won_by_the_host();
        let (session, _) = pair.end(end);
        let told = [(); 2].map(|()| session.hear(Heard::Text(session.connection, yes.into())));
        assert_eq!(told, [vec![Notice::Agreed(Controller::Remote)], Vec::new()]);
    }
}

#[test]
fn an_error_gives_the_guest_its_move_back_but_not_its_yes() {
    for (game, command, phase) in [
        ("game 3 3 O 1,3", play("1,1"), Phase::OurMove),
        ("game 3 3 O 1,3 1,1 2,2 2,3 3,1", Command::NextRound, Phase::Waiting),
    ] {
        let mut guest = guest_in(game);
        guest.obey(command);
        hear_line(&mut guest, "error refused no");
        assert_eq!(guest.phase(), phase);
    }
}

#[test]
fn undo_redo_and_hints_are_off_on_both_sides_and_say_so() {
    for command in [Command::Undo, Command::Redo, Command::Hint] {
        for end in [End::Host, End::Guest] {
            for mut pair in [Pair::new(Rules::default(), Starter::InTurn), Pair::won_by_the_host()]
            {
                let notice = pair.end(end).0.obey(command);
                assert!(matches!(notice, Some(Notice::Refused(Refusal::OffOverTheNetwork(_)))));
            }
        }
    }
}

#[test]
fn no_key_changes_only_the_guests_copy_of_the_round() {
    let dead = "game 4 4 X 1,1 1,2 2,3 2,4 3,2 3,1 4,4 4,3 1,4 2,2 1,3 4,1";
    assert!(guest_in(dead).game.allows(Command::PlayOut));
    for Binding { action, .. } in KEYS {
        let Some(Action::Give(command)) = *action else { continue };
        for line in ["game 3 3 O 1,3 1,1 2,2", "game 3 3 O 1,3 1,1 2,2 2,3 3,1", dead] {
            let mut guest = guest_in(line);
            let before = guest.game.clone();
            guest.obey(command);
            assert_eq!(
                (guest.game.round(), guest.game.score()),
                (before.round(), before.score()),
                "{command:?}"
            );
        }
    }
}

#[test]
fn the_guest_leaves_a_host_that_rewrites_the_round_or_moves_for_it() {
    let rewritten = ["game 3 3 O", "game 3 3 O 2,2", "game 3 3 X 1,1", "game 4 3 O 1,1"];
    for line in rewritten.into_iter().chain(["game 3 3 O 1,1 3,3", "game 3 3 O 1,1 1,1"]) {
        let mut guest = guest_in("game 3 3 O 1,1");
        guest.obey(play("2,2")).unwrap();
        hear_line(&mut guest, line);
        assert_eq!(guest.failure, Some(Failure::Denied(Denial::ImpossibleGame)), "{line}");
    }
}

#[test]
fn whichever_mark_the_host_hands_out_the_score_follows_the_guest() {
    let mut guest = guest_in("game 3 3 X 1,3 1,1 2,2 2,3 3,1");
    guest.obey(Command::NextRound).unwrap();
    hear_line(&mut guest, "game 3 3 O 2,2");
    let seat = guest.game.seat_of(Mark::O);
    assert_eq!((guest.game.score().wins[seat], guest.game.score().rounds()), (1, 1));
    assert_eq!(guest.phase(), Phase::OurMove);
}

#[test]
fn whoever_has_yet_to_answer_learns_of_the_others_yes_also_after_a_break() {
    for (first, other) in [(End::Host, End::Guest), (End::Guest, End::Host)] {
        let mut pair = Pair::won_by_the_host();
        assert!(!pair.end(other).0.game.has_agreed(Controller::Remote));
        pair.obey(first, Command::NextRound);
        for step in [Step::Deliver(other), Step::Join] {
            pair.take(step);
            pair.settle();
            let (session, _) = pair.end(other);
            assert!(session.phase() == Phase::Offer && session.game.has_agreed(Controller::Remote));
        }
    }
}

#[test]
fn an_empty_seat_goes_to_any_person_and_a_retry_gets_only_its_own() {
    // Each step is a broken link, or a guest's ID and TRY. The last is the one in question.
    for (steps, answer) in [
        ("1 0", "match"),
        ("1 1", "error seat"),
        ("1 0, 2 0", "error seat"),
        ("1 0, lost, 2 0", "match"),
        ("1 0, 1 1", "match"),
        ("1 0, lost, 1 5", "match"),
        ("1 0, 2 0, 1 1", "match"),
        ("1 0, lost, 1 0", ""),
        ("1 0, 1 2, 1 1", ""),
        ("1 0, lost, 2 1", "error seat"),
        ("1 0, lost, 2 0, 1 1", "error seat"),
        ("1 0, lost, 2 0, lost, 1 1", "error seat"),
    ] {
        let (mut host, mut reply) = (new_host(Rules::default(), Starter::PlayerOne), String::new());
        for (id, step) in (1..).map(ConnectionId).zip(steps.split(", ")) {
            let seated = host.connection;
            let Ok(hello) = Hello::parse(&format!("guest {step}")) else {
                host.hear(Heard::Lost(seated));
                continue;
            };
            host.hear(Heard::Opened(id, Box::new(Greeting::Guest(hello))));
            let outgoing = host.take_outgoing();
            let first = outgoing.iter().find_map(|step| match step {
                Outgoing::Send(to, message) if *to == id => Some(message.clone()),
                _ => None,
            });
            reply = first.unwrap_or_default();
            let closed = if reply.starts_with("match") { seated } else { id };
            assert!(outgoing.contains(&Outgoing::Close(closed)) && host.connection != closed);
        }
        assert!(reply.starts_with(answer) && reply.is_empty() == answer.is_empty(), "{steps}");
    }
}
