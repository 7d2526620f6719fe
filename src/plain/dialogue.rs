//! Line mode's loop: say what has happened, prompt, and wait.

use std::io::{self, Write};

use super::input::{Arrival, Input};
use super::reader::Line;
use crate::command::{self, Command, Refusal, Request};
use crate::engine::Cancel;
use crate::game::{Controller, Notice};
use crate::net::{Link, Traffic};
use crate::output;
use crate::script::DisplayFlags;
use crate::session::Session;
use crate::text::{Prompt, Voice, Words, network};

const HELP_WIDTH: usize = 78;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Quit,
    EndOfInput,
    Interrupt,
}

pub struct Dialogue<'a> {
    session: &'a mut Session,
    link: Link,
    voice: Voice,
    interrupted: Cancel,
    said: Said,
}

/// What has been said and still holds, and so is not said again.
#[derive(Default)]
struct Said {
    absence: Vec<String>,
    result: bool,
    dead_round: bool,
    /// The last thing said was the prompt, or whom we wait for.
    prompt: bool,
    first_prompt: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(session: &'a mut Session, display: DisplayFlags, interrupted: Cancel) -> Self {
        let voice = if display.spoken { Voice::Spoken } else { Voice::Lines };
        Self { session, link: Link::default(), voice, interrupted, said: Said::default() }
    }

    /// Plays to the end, and then tells any other machine that we have left.
    pub fn hold(&mut self, input: Input) -> io::Result<Ending> {
        let ending = self.play(input);
        self.link.leave();
        ending
    }

    fn play(&mut self, mut input: Input) -> io::Result<Ending> {
        if self.session.has_begun {
            self.tell(Notice::Welcome)?;
        }
        loop {
            self.catch_up()?;
            if self.interrupted.is_set() {
                return Ok(Ending::Interrupt);
            }
            if self.session.has_ended() {
                return Ok(Ending::Quit);
            }
            self.prompt()?;
            if self.session.awaits_keyboard() {
                input.request_line();
            }
            match input.wait()? {
                _ if self.interrupted.is_set() => return Ok(Ending::Interrupt),
                Arrival::End => return Ok(Ending::EndOfInput),
                Arrival::Traffic(traffic) => self.hear(*traffic)?,
                Arrival::Line(line) => {
                    self.said.prompt = false;
                    match self.parse(line) {
                        Ok(Request::Quit) => return Ok(Ending::Quit),
                        Ok(Request::Command(command)) => self.obey(command)?,
                        Ok(Request::Help) => self.say(&self.words().help(HELP_WIDTH).join("\n"))?,
                        Ok(Request::Board) => self.say(&self.words().board())?,
                        Err(refusal) => self.tell(Notice::Refused(refusal))?,
                    }
                }
            }
        }
    }

    /// Does and says all that follows from the last line or message, up to the next wait.
    fn catch_up(&mut self) -> io::Result<()> {
        self.link.send(&self.session.take_outgoing());
        while matches!(self.session.game.to_move(), Some(Controller::Computer(_))) {
            let Some(notice) = self.think() else { break };
            self.link.send(&self.session.take_outgoing());
            self.tell(notice)?;
        }
        let absence = network::absence(self.session);
        if absence != self.said.absence && !absence.is_empty() {
            self.say(&absence.join("\n"))?;
        }
        self.said.absence = absence;
        if self.session.has_begun {
            self.say_how_the_round_stands()?;
        }
        Ok(())
    }

    fn say_how_the_round_stands(&mut self) -> io::Result<()> {
        let (is_over, is_dead) =
            (self.session.game.is_over(), self.session.game.can_be_played_out());
        if is_over && !self.said.result {
            // The review may take a second.
            self.say(&self.words().result())?;
            self.think();
            self.say(&self.words().review_and_score())?;
        }
        if is_dead && !self.said.dead_round {
            self.say(self.words().dead_round())?;
        }
        (self.said.result, self.said.dead_round) = (is_over, is_dead);
        Ok(())
    }

    fn prompt(&mut self) -> io::Result<()> {
        if !self.session.has_begun || self.said.prompt {
            return Ok(());
        }
        let our_move_is_on_its_way = self.session.game.to_move() == Some(Controller::Keyboard);
        if self.session.awaits_keyboard() {
            let kind = if self.said.first_prompt { Prompt::Later } else { Prompt::First };
            self.say(&self.words().prompt(kind))?;
            self.said.first_prompt = true;
        } else if !our_move_is_on_its_way {
            self.say(&self.words().sentence(self.words().waiting()))?;
        }
        self.said.prompt = true;
        Ok(())
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match self.session.obey(command) {
            Ok(notice) => self.tell(notice),
            Err(refusal) if self.session.game.ignores(refusal) => Ok(()),
            Err(refusal) => self.tell(Notice::Refused(refusal)),
        }
    }

    fn parse(&self, line: Line) -> Result<Request, Refusal> {
        let game = &self.session.game;
        if game.is_over() {
            return Ok(Request::from_reply_line(&line?));
        }
        command::parse(&line?, game.setup().rules, game.setup().order)
    }

    fn hear(&mut self, traffic: Traffic) -> io::Result<()> {
        let Some(heard) = self.link.receive(traffic) else { return Ok(()) };
        for notice in self.session.hear(heard) {
            self.tell(notice)?;
        }
        Ok(())
    }

    /// Answers the game's question on the spot, since there is no screen to keep alive.
    fn think(&mut self) -> Option<Notice> {
        let question = self.session.question()?;
        let answer = question.answer(&self.interrupted)?;
        self.session.accept(&question, answer)
    }

    fn tell(&mut self, notice: Notice) -> io::Result<()> {
        match notice {
            // The prompt, or the host's answer, says all that there is to say.
            Notice::Sent | Notice::Agreed(Controller::Keyboard) => return Ok(()),
            Notice::Hint => _ = self.think(),
            Notice::NewRound => self.said.result = false,
            _ => {}
        }
        self.say(&self.words().report(&notice))
    }

    pub fn say_last_words(&mut self, ending: Ending, display: DisplayFlags) -> io::Result<()> {
        if ending == Ending::Interrupt {
            // The terminal has echoed ^C.
            self.say("")?;
        }
        if self.session.has_begun && !self.session.game.is_over() {
            self.say(&self.words().standing())?;
        }
        match self.words().farewell(self.session, display) {
            Some(farewell) => self.say(&farewell),
            None => Ok(()),
        }
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        self.said.prompt = false;
        output::stdout().write_all(format!("{text}\n").as_bytes())
    }

    fn words(&self) -> Words<'_> {
        Words::new(&self.session.game, self.voice)
    }
}
