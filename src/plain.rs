//! Line mode: one line in for each prompt, and plain text out.

mod keyboard;
mod lines;

use std::io::{self, BufReader, IsTerminal, Write};

use crate::command::{self, Refusal, Request};
use crate::engine::Cancel;
use crate::exit::Exit;
use crate::game::{Controller, Game, Notice};
use crate::output;
use crate::script::{self, DisplayFlags};
use crate::text::{Prompt, Voice, Words};
use keyboard::Keyboard;
use lines::{Line, LineReader};

const HELP_WIDTH: usize = 78;

enum Ending {
    Quit,
    EndOfInput,
    Interrupt,
}

/// Plays until a player leaves or the input ends.
pub fn run(game: Game, display: DisplayFlags) -> io::Result<Exit> {
    let at_terminal = io::stdin().is_terminal();
    let interrupted = Cancel::default();
    let keyboard =
        if at_terminal { Keyboard::catching_ctrl_c(&interrupted)? } else { Keyboard::default() };
    let voice = if display.spoken { Voice::Spoken } else { Voice::Lines };
    let mut dialogue =
        Dialogue { game, voice, interrupted, prompt: Prompt::First, was_dead: false };

    let exit = match dialogue.play(LineReader::new(BufReader::new(keyboard)))? {
        Ending::EndOfInput if !at_terminal => return Ok(Exit::Quit),
        Ending::EndOfInput | Ending::Quit => Exit::Quit,
        Ending::Interrupt => {
            // The terminal has echoed ^C.
            say("")?;
            Exit::INTERRUPT
        }
    };
    if !dialogue.game.is_over() {
        say(&dialogue.words().standing())?;
    }
    say(&dialogue.words().farewell(script::resume_command(&dialogue.game, display)))?;
    Ok(exit)
}

struct Dialogue {
    game: Game,
    voice: Voice,
    interrupted: Cancel,
    prompt: Prompt,
    /// Whether nobody could win at the last prompt. That is said once.
    was_dead: bool,
}

impl Dialogue {
    fn play(&mut self, mut input: LineReader<BufReader<Keyboard>>) -> io::Result<Ending> {
        self.tell(Notice::Welcome)?;
        loop {
            self.think()?;
            if self.interrupted.is_set() {
                return Ok(Ending::Interrupt);
            }
            self.ask()?;
            let line = input.read()?;
            if self.interrupted.is_set() {
                return Ok(Ending::Interrupt);
            }
            let Some(line) = line else { return Ok(Ending::EndOfInput) };
            match self.parse(line) {
                Ok(Request::Command(command)) => {
                    match self.game.obey(Controller::Keyboard, command) {
                        Ok(notice) => self.tell(notice)?,
                        // At the offer, a command that does not apply is ignored.
                        Err(_) if self.game.is_over() => {}
                        Err(refusal) => self.tell(Notice::Refused(refusal))?,
                    }
                }
                Ok(Request::Help) => say(&self.words().help(HELP_WIDTH).join("\n"))?,
                Ok(Request::Board) => say(&self.words().board())?,
                Ok(Request::Quit) => return Ok(Ending::Quit),
                Err(refusal) => self.tell(Notice::Refused(refusal))?,
            }
        }
    }

    fn ask(&mut self) -> io::Result<()> {
        let is_dead = self.game.can_be_played_out();
        if is_dead && !self.was_dead {
            say(self.words().dead_round())?;
        }
        self.was_dead = is_dead;
        say(&self.words().prompt(self.prompt))?;
        self.prompt = Prompt::Later;
        Ok(())
    }

    fn parse(&self, line: Line) -> Result<Request, Refusal> {
        if self.game.is_over() {
            return Ok(Request::from_reply_line(&line?));
        }
        command::parse(&line?, self.game.setup().rules, self.game.setup().order)
    }

    /// Answers the game's questions on the spot, since there is no screen to keep alive.
    fn think(&mut self) -> io::Result<()> {
        while self.game.to_move().is_some_and(|mover| mover != Controller::Keyboard) {
            let Some(notice) = self.answer_question() else { break };
            self.tell(notice)?;
        }
        Ok(())
    }

    fn answer_question(&mut self) -> Option<Notice> {
        let question = self.game.question()?;
        let answer = question.answer(&self.interrupted);
        if self.interrupted.is_set() {
            return None;
        }
        self.game.accept(&question, answer)
    }

    /// Writes a notice, and the result if it has ended the round.
    fn tell(&mut self, notice: Notice) -> io::Result<()> {
        if notice == Notice::Hint {
            self.answer_question();
        }
        say(&self.words().report(notice))?;
        if self.game.is_over() && notice.shows_new_position() {
            // The review may take a second.
            say(&self.words().result())?;
            self.answer_question();
            say(&self.words().review_and_score())?;
        }
        Ok(())
    }

    fn words(&self) -> Words<'_> {
        Words::new(&self.game, self.voice)
    }
}

fn say(text: &str) -> io::Result<()> {
    output::stdout().write_all(format!("{text}\n").as_bytes())
}
