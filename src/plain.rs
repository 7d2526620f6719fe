//! Line mode: one line in for each prompt, and plain text out.

mod input;
mod keyboard;
mod lines;

use std::io::{self, IsTerminal, Write};

use crate::command::{self, Refusal, Request};
use crate::engine::Cancel;
use crate::exit::Exit;
use crate::game::{Controller, Notice};
use crate::net::{Heard, Link, Route};
use crate::output;
use crate::script::DisplayFlags;
use crate::session::Session;
use crate::text::{Prompt, Voice, Words, network};
use input::{Arrival, Input};
use lines::Line;

const HELP_WIDTH: usize = 78;

#[derive(PartialEq, Eq)]
enum Ending {
    Quit,
    EndOfInput,
    Interrupt,
}

/// Plays until a player leaves or the input ends.
pub fn run(session: &mut Session, route: Option<Route>, display: DisplayFlags) -> io::Result<Exit> {
    // A script's game ends quietly, and Ctrl-C just kills it.
    let is_script = session.is_local() && !io::stdin().is_terminal();
    let interrupted = Cancel::default();
    let interrupts = if is_script { None } else { keyboard::catch_ctrl_c(&interrupted)? };
    let mut dialogue = Dialogue {
        session,
        link: Link::default(),
        voice: if display.spoken { Voice::Spoken } else { Voice::Lines },
        interrupted,
        said: Said::default(),
    };
    let ending = dialogue.play(Input::new(interrupts, route)?);
    dialogue.link.leave();

    let ending = ending?;
    if ending == Ending::EndOfInput && is_script {
        return Ok(Exit::Quit);
    }
    let last_words = dialogue.say_last_words(&ending, display);
    // Ctrl-C may also have ended the program that reads our output.
    if ending == Ending::Interrupt { Ok(Exit::INTERRUPT) } else { last_words.map(|()| Exit::Quit) }
}

struct Dialogue<'a> {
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
    prompt: Option<String>,
    any_prompt: bool,
}

impl Dialogue<'_> {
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
            let ending = match input.wait()? {
                _ if self.interrupted.is_set() => Some(Ending::Interrupt),
                Arrival::End => Some(Ending::EndOfInput),
                Arrival::Line(line) => self.grant(line)?,
                Arrival::Traffic(traffic) => {
                    let heard = self.link.receive(*traffic);
                    heard.map_or(Ok(()), |heard| self.hear(heard))?;
                    None
                }
            };
            if let Some(ending) = ending {
                return Ok(ending);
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
        if !self.session.has_begun {
            return Ok(());
        }
        let words = self.words();
        let (prompt, next_time) = if self.session.awaits_keyboard() {
            let kind = if self.said.any_prompt { Prompt::Later } else { Prompt::First };
            let prompts = (words.prompt(kind), words.prompt(Prompt::Later));
            self.said.any_prompt = true;
            prompts
        } else if self.session.game.to_move() == Some(Controller::Keyboard) {
            // Our move is on its way to the host.
            return Ok(());
        } else {
            (words.sentence(words.waiting()), words.sentence(words.waiting()))
        };
        if self.said.prompt.as_ref() != Some(&prompt) {
            self.say(&prompt)?;
        }
        self.said.prompt = Some(next_time);
        Ok(())
    }

    fn grant(&mut self, line: Line) -> io::Result<Option<Ending>> {
        self.said.prompt = None;
        match self.parse(line) {
            Ok(Request::Command(command)) => match self.session.obey(command) {
                Ok(notice) => self.tell(notice)?,
                Err(refusal) if self.session.game.ignores(refusal) => {}
                Err(refusal) => self.tell(Notice::Refused(refusal))?,
            },
            Ok(Request::Help) => self.say(&self.words().help(HELP_WIDTH).join("\n"))?,
            Ok(Request::Board) => self.say(&self.words().board())?,
            Ok(Request::Quit) => return Ok(Some(Ending::Quit)),
            Err(refusal) => self.tell(Notice::Refused(refusal))?,
        }
        Ok(None)
    }

    fn parse(&self, line: Line) -> Result<Request, Refusal> {
        let game = &self.session.game;
        if game.is_over() {
            return Ok(Request::from_reply_line(&line?));
        }
        command::parse(&line?, game.setup().rules, game.setup().order)
    }

    fn hear(&mut self, heard: Heard) -> io::Result<()> {
        let notices = self.session.hear(heard);
        notices.into_iter().try_for_each(|notice| self.tell(notice))
    }

    /// Answers the game's question on the spot, since there is no screen to keep alive.
    fn think(&mut self) -> Option<Notice> {
        let question = self.session.question()?;
        let answer = question.answer(&self.interrupted);
        if self.interrupted.is_set() {
            return None;
        }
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

    fn say_last_words(&mut self, ending: &Ending, display: DisplayFlags) -> io::Result<()> {
        if *ending == Ending::Interrupt {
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
        self.said.prompt = None;
        output::stdout().write_all(format!("{text}\n").as_bytes())
    }

    fn words(&self) -> Words<'_> {
        Words::new(&self.session.game, self.voice)
    }
}
