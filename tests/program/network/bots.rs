//! Programs that drive line mode through pipes, and know only the manual.

use std::io::{BufRead, BufReader, Read, Take, Write};
use std::process::ChildStdout;

use super::{Host, transcript};
use crate::pipes::Piped;
use crate::relay::Relay;
use crate::wire::Wire;
use crate::{assert_in_order, finish, piped};

pub const MOVE_PROMPT: &str = "give up):";
const OFFER: &str = "play again?";
/// On 4×4 nobody can win after these, and X is to move.
const DEAD: &str = "1,1 1,2 2,3 2,1 3,2 3,3 4,4 1,4 4,1 4,3";

pub struct Bot {
    game: Piped,
    output: BufReader<Take<ChildStdout>>,
    heard: String,
    lines_sent: usize,
}

impl Bot {
    fn start(args: &[&str]) -> Self {
        Self::of(piped(args))
    }

    pub fn of(mut game: Piped) -> Self {
        let output = BufReader::new(game.stdout.take().unwrap());
        Self { game, output, heard: String::new(), lines_sent: 0 }
    }

    /// With the address and the code that it prints.
    pub fn host(args: &[&str]) -> (Self, String, String) {
        let mut bot = Self::start(&[&["host", "--listen", "127.0.0.1:0"], args].concat());
        let command = bot.hears("tictactoe join").heard.lines().next_back().unwrap().to_owned();
        let words: Vec<_> = command.split(' ').collect();
        (bot, words[2].into(), words[3].into())
    }

    /// Reads on to the next line that has `text`.
    #[track_caller]
    pub fn hears(&mut self, text: &str) -> &mut Self {
        loop {
            let start = self.heard.len();
            let length = self.output.read_line(&mut self.heard).unwrap();
            assert!(length > 0, "no {text:?} at the end of\n{}", self.heard);
            if self.heard[start..].contains(text) {
                return self;
            }
        }
    }

    /// What the game has written since the last line that was heard may be lost.
    pub fn into_game(mut self) -> Piped {
        self.game.stdout = Some(self.output.into_inner());
        self.game
    }

    fn send(&mut self, line: &str) -> &mut Self {
        writeln!(self.game.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.lines_sent += 1;
        self
    }

    /// Returns how many more prompts it has had than it has sent lines.
    #[track_caller]
    fn unanswered_at_the_end(mut self) -> usize {
        self.output.read_to_string(&mut self.heard).unwrap();
        assert_eq!(finish(self.game).status, Some(0));
        let prompts = self.heard.matches(MOVE_PROMPT).count() + self.heard.matches(OFFER).count();
        prompts - self.lines_sent
    }
}

/// A host, and its guest, whose link goes through the relay.
fn two_bots(args: &[&str]) -> (Bot, Bot, Relay) {
    let (host, address, code) = Bot::host(args);
    let relay = Relay::to(address.parse().unwrap());
    (host, Bot::start(&["join", &relay.address.to_string(), &code]), relay)
}

/// A script that is asked to move on a dead board, which the other side then fills.
fn overtaken_host() -> (Bot, Wire) {
    let (mut host, address, code) = Bot::host(&["--size", "4", "--moves", DEAD]);
    let mut wire = Wire::connect(address.parse().unwrap()).into_guest(&code);
    wire.send("guest 7 0").gets("match").gets("game");
    host.hears(MOVE_PROMPT);
    wire.send("draw").gets("game").send("again");
    host.hears(OFFER).hears("wants another round");
    (host, wire)
}

fn play_a_round(x: &mut Bot, o: &mut Bot) {
    for (ours, theirs) in [("1,3", "1,1"), ("2,2", "2,3")] {
        x.hears(MOVE_PROMPT).send(ours);
        o.hears(MOVE_PROMPT).send(theirs);
    }
    x.hears(MOVE_PROMPT).send("3,1");
}

#[test]
fn two_bots_get_each_prompt_once_in_a_match_whoever_says_yes_first() {
    let (mut host, mut guest, _relay) = two_bots(&["--alternate"]);
    let (mut x, mut o) = (&mut host, &mut guest);
    for _ in 0..4 {
        play_a_round(x, o);
        x.hears(OFFER).send("y");
        o.hears(OFFER).hears("wants another round").send("y");
        (x, o) = (o, x);
    }
    host.hears(MOVE_PROMPT).send("q").hears("--score 2-2-0");
    assert_eq!([host, guest].map(Bot::unanswered_at_the_end), [0, 0]);
}

#[test]
fn a_broken_link_is_told_at_once_and_repeats_no_prompt() {
    let (mut host, mut guest, relay) = two_bots(&["--moves", "1,3 1,1"]);
    let break_the_link = |host: &mut Bot, guest: &mut Bot| {
        relay.cut();
        guest.hears("connection lost").hears("connected again");
        host.hears("connected again");
    };
    break_the_link(host.hears(MOVE_PROMPT), guest.hears("Waiting for"));
    break_the_link(host.send("2,2"), guest.hears(MOVE_PROMPT));
    guest.send("2,3");
    host.hears(MOVE_PROMPT).send("3,1");
    break_the_link(host.hears(OFFER), guest.hears(OFFER));
    host.send("y");
    guest.send("y");
    play_a_round(&mut host, &mut guest);
    host.hears(OFFER);
    guest.hears(OFFER).send("n").hears("--score 2-0-0");
    assert_eq!([host, guest].map(Bot::unanswered_at_the_end), [1, 0]);
}

#[test]
fn any_line_brings_the_prompt_again_even_one_that_is_refused_or_ignored() {
    let (mut host, _guest, _relay) = two_bots(&["--moves", "1,3 1,1 2,2 2,3"]);
    let too_long = "1".repeat(5000);
    for line in ["", "1,1", &too_long, "board", "3,1"] {
        host.hears(MOVE_PROMPT).send(line);
    }
    for line in [&too_long, "undo", "=", "help", "n"] {
        host.hears(OFFER).send(line);
    }
    assert_eq!(host.unanswered_at_the_end(), 0);
}

#[test]
fn a_person_at_a_terminal_is_asked_again_after_news() {
    let mut host = Host::start(&["--plain", "--moves", "1,3 1,1 2,2 2,3 3,1"]);
    let mut wire = host.wire("Bo");
    host.pty.sees(OFFER);
    wire.send("again");
    host.pty.until(|pty| transcript(pty).matches(OFFER).count() == 2);
    assert_in_order(&transcript(&host.pty), &[OFFER, "Bo wants another round", OFFER]);
}

#[test]
fn a_prompt_that_the_offer_has_overtaken_takes_its_line_or_goes_without() {
    for lines in [&["2,2", "y"][..], &["=", "y"], &["board", "y"], &["?", "y"], &["y"]] {
        let (mut host, mut wire) = overtaken_host();
        lines.iter().for_each(|line| _ = host.send(line));
        host.hears(MOVE_PROMPT).send("4,4").hears("X plays 4,4");
        wire.gets("game 4 4 O").gets("game 4 4 O 4,4").send("bye");
        assert_eq!(host.unanswered_at_the_end(), 2 - lines.len(), "{lines:?}");
    }
}

#[test]
fn only_the_one_move_that_was_asked_for_is_dropped() {
    for lines in [&["2,2", "2,2"][..], &["2,2", "n"], &["n"], &["hello"]] {
        let (mut host, mut wire) = overtaken_host();
        lines.iter().for_each(|line| _ = host.send(line));
        wire.gets("bye");
        assert_eq!(host.unanswered_at_the_end(), 2 - lines.len(), "{lines:?}");
    }
}

#[test]
fn a_guests_move_is_dropped_too_but_declines_if_none_was_asked_for() {
    for (moves, is_asked_to_move) in [(format!("{DEAD} 2,4"), true), (DEAD.into(), false)] {
        let mut host = Host::start(&["--plain", "--size", "4", "--moves", &moves]);
        let mut guest = Bot::start(&["join", &host.address.to_string(), &host.code]);
        guest.hears(if is_asked_to_move { MOVE_PROMPT } else { "Waiting for" });
        host.pty.sees("Nobody can win").send("=\r").sees(OFFER).send("y\r");
        guest.hears("wants another round").send("2,2");
        if is_asked_to_move {
            guest.send("y").hears("New round");
            host.pty.sees("New round").send("q\r");
        } else {
            host.pty.sees("has left");
        }
        assert_eq!(guest.unanswered_at_the_end(), 0);
    }
}
