//! Line mode's loop: say what has happened, prompt, and wait.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use super::awaited::Awaited;
use super::input::{Arrival, Input};
use super::reader::Received;
use super::reply::{self, Typed};
use crate::command::{Action, Command, Refusal, Topic};
use crate::engine::Cancel;
use crate::exit::Exit;
use crate::game::{Controller, Notice, Subject, Telling};
use crate::launch::Launch;
use crate::net::{Link, Route};
use crate::output;
use crate::script::DisplayFlags;
use crate::session::{Phase, Presence, Session};
use crate::text::network::{self, Absence};
use crate::text::{Page, Prompt, Voice, Words};

const BELL: &[u8] = b"\x07";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Quit,
    /// A signal ends the input too.
    EndOfInput,
}

pub struct Dialogue<'a> {
    session: &'a mut Session,
    voice: Voice,
    interrupted: Cancel,
    said: Said,
    awaited: Awaited,
}

/// What has been said and still holds, and so is not said again.
#[derive(Default)]
struct Said {
    welcome: bool,
    absence: Vec<Absence>,
    /// When the result had been told, and the offer could follow.
    result: Option<Instant>,
    dead_round: bool,
    /// The last thing said was the prompt, or whom we wait for.
    prompt: bool,
    first_prompt: bool,
    /// The last line asked for help, and got its first page.
    help: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(session: &'a mut Session, display: DisplayFlags, interrupted: Cancel) -> Self {
        let voice = if display.spoken { Voice::Spoken } else { Voice::Lines };
        Self { session, voice, interrupted, said: Said::default(), awaited: Awaited::Nothing }
    }

    pub fn session(&self) -> &Session {
        self.session
    }

    pub fn play(
        &mut self,
        mut input: Input,
        route: Option<Route>,
        link: &Link,
    ) -> io::Result<Ending> {
        if let Some(route) = route {
            // We write first, so that a guest whose output is dead never takes the seat.
            self.say_how_things_stand(Phase::Lobby)?;
            input.open(route, link)?;
        }
        while !self.interrupted.is_set() {
            link.carry_out(self.session.take_outgoing());
            if !self.said.welcome && self.session.presence() != Presence::Awaited {
                self.said.welcome = true;
                self.tell(Notice::Welcome)?;
            }
            let notices = match self.session.phase() {
                Phase::Ended => return Ok(Ending::Quit),
                Phase::ComputersMove => Vec::from_iter(self.think()),
                phase => {
                    self.say_how_things_stand(phase)?;
                    if matches!(phase, Phase::OurMove | Phase::Offer) {
                        input.request_line();
                    }
                    match input.wait()? {
                        _ if self.interrupted.is_set() => break,
                        Arrival::End => return Ok(Ending::EndOfInput),
                        Arrival::Heard(heard) => self.session.hear(heard),
                        Arrival::Line(line, at) => Vec::from_iter(self.enter(line, at)?),
                    }
                }
            };
            notices.into_iter().try_for_each(|notice| self.tell(notice))?;
        }
        Ok(Ending::EndOfInput)
    }

    fn enter(&mut self, line: Received, at: Instant) -> io::Result<Option<Notice>> {
        let typed = if io::stdin().is_terminal() {
            Typed::at(at, self.said.result)
        } else if self.awaited == Awaited::MoveThenReply {
            Typed::ByAScriptAskedToMove
        } else {
            Typed::ByAScript
        };
        self.awaited = self.awaited.after_a_line();
        self.said.prompt = false;
        let meaning = line.and_then(|line| reply::meaning(&line, typed, self.session, self.voice));
        self.said.help &= meaning == Ok(Some(Action::HELP));
        match meaning {
            Ok(None) => Ok(None),
            Ok(Some(Action::Give(command))) => Ok(self.session.obey(command)),
            Ok(Some(Action::Show(topic))) => self.show(topic).map(|()| None),
            Err(refusal) => Ok(Some(Notice::Refused(refusal))),
        }
    }

    fn show(&mut self, topic: Topic) -> io::Result<()> {
        match topic {
            Topic::Help => self.say_help(),
            Topic::Why => self.say_why(),
            Topic::Board => self.say(&self.words().board()),
            // It has no word, so no line asks for it.
            Topic::NewGame => Ok(()),
        }
    }

    /// A listener cannot skim, so hears the nine rules only by asking twice in a row.
    fn say_help(&mut self) -> io::Result<()> {
        let is_second = self.said.help && self.words().has_nine_rules();
        self.said.help = !is_second;
        self.say(&match self.voice {
            Voice::Spoken if is_second => self.words().spoken_help(Page::NineRules),
            Voice::Spoken => self.words().spoken_help(Page::HowToPlay),
            Voice::Lines | Voice::Screen => self.words().written_help(),
        })
    }

    /// There is no screen to look at, so the round goes back at once.
    fn say_why(&mut self) -> io::Result<()> {
        if let Some(refusal) = self.session.game().network_refusal(Action::SEE_WHY) {
            return self.tell(Notice::Refused(refusal));
        }
        if let Telling::NotFound = self.session.game().telling(Subject::Why) {
            return self.tell(Notice::Refused(Refusal::NothingToRetry));
        }
        let Some(why) = self.words().why_in_lines() else { return Ok(()) };
        self.say(&why)?;
        self.session.obey(Command::Retry).map_or(Ok(()), |notice| self.tell(notice))
    }

    fn say_how_things_stand(&mut self, phase: Phase) -> io::Result<()> {
        let absence = network::absence(self.session);
        if absence != self.said.absence {
            absence.iter().try_for_each(|line| self.say(line.text()))?;
        }
        self.said.absence = absence;
        if phase != Phase::Lobby {
            self.say_how_the_round_stands(phase)?;
        }
        if !self.said.prompt && !self.interrupted.is_set() {
            self.prompt(phase)?;
        }
        Ok(())
    }

    fn say_how_the_round_stands(&mut self, phase: Phase) -> io::Result<()> {
        let is_over = phase.is_between_rounds();
        let is_dead = self.session.game().allows(Command::PlayOut);
        if !is_over {
            self.said.result = None;
        } else if self.said.result.is_none() {
            // The review may take a second.
            self.say(&self.words().result())?;
            self.think();
            self.said.result = Some(Instant::now());
            self.say(&self.words().review_and_score())?;
        }
        if is_dead && !self.said.dead_round {
            self.say(&self.words().dead_round().full)?;
        }
        self.said.dead_round = is_dead;
        Ok(())
    }

    fn prompt(&mut self, phase: Phase) -> io::Result<()> {
        let awaited = self.awaited.in_phase(phase);
        // News takes a prompt out of a person's view, but a script would answer it twice.
        let is_due = awaited != self.awaited || io::stdin().is_terminal();
        self.awaited = awaited;
        match phase {
            Phase::OurMove | Phase::Offer if is_due => {
                let kind = if self.said.first_prompt { Prompt::Later } else { Prompt::First };
                self.say(&self.words().prompt(kind))?;
                self.said.first_prompt = true;
            }
            Phase::TheirMove | Phase::Waiting => {
                self.say(&self.words().sentence(self.words().waiting()))?;
            }
            _ => {}
        }
        self.said.prompt = true;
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
            // The prompt, the host's answer or the farewell says all that there is to say.
            Notice::Sent | Notice::Agreed(Controller::Keyboard) | Notice::Left(_) => return Ok(()),
            Notice::Hint | Notice::BestPlay => _ = self.think(),
            Notice::Joined(_) if io::stdout().is_terminal() => output::stdout().write_all(BELL)?,
            _ => {}
        }
        // The computer may end the round again before anyone is next asked for a line.
        if notice == Notice::NewRound || !self.session.phase().is_between_rounds() {
            self.said.result = None;
        }
        self.say(&self.words().report(&notice))
    }

    pub fn say_last_words(&mut self, exit: Exit, launch: &Launch) -> io::Result<()> {
        if let Exit::Signal(_) = exit {
            // The terminal may have echoed ^C, or half of a move.
            self.say("")?;
        }
        match launch.farewell(self.session, self.voice).after_line_mode() {
            Some(farewell) => self.say(&farewell),
            None => Ok(()),
        }
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        self.said.prompt = false;
        output::stdout().write_all(format!("{text}\n").as_bytes())
    }

    fn words(&self) -> Words<'_> {
        Words::new(self.session.game(), self.voice)
    }
}
