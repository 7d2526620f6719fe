//! The reducer: the state of the full screen, and what each event does to it.
//!
//! It has no I/O, clock or threads. Time arrives with the event.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Size};

use super::buttons::buttons;
use super::help::Help;
use super::input_box::InputBox;
use super::keys::{self, Action, Key};
use super::regions::Regions;
use crate::command::{self, Command, Refusal, Request};
use crate::exit::Exit;
use crate::game::{Answer, Controller, Game, Notice, Question};

/// An Enter this soon after a round's end is taken for a bounce of the one that ended it.
const DOUBLE_TAP: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Wheel(i16),
    Click(Position),
    Resize(Size),
    Answer(Box<(Question, Answer)>),
}

/// What an event or a signal asks of the loop, beyond a new state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Exit(Exit),
    Suspend(Stop),
    /// The terminal's modes cannot be trusted.
    Retake,
    /// The window has a new size, or its contents cannot be trusted.
    Repaint,
}

/// Who stops on a suspend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Process,
    /// What Ctrl-Z stops: a script that launched the game must stop too, or the shell waits on.
    Job,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen<'a> {
    TooSmall,
    Help(&'a Help),
    Round,
    Dialog,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct App {
    pub game: Game,
    pub input: InputBox,
    pub notice: Notice,
    /// The computer's move since then. It comes too soon to take the notice's place.
    pub reply: Option<Notice>,
    /// Where things are, if the window is large enough.
    pub regions: Option<Regions>,
    help: Option<Help>,
    window: Size,
    round_ended: Option<Instant>,
}

impl App {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            input: InputBox::default(),
            notice: Notice::Welcome,
            reply: None,
            regions: None,
            help: None,
            window: Size::ZERO,
            round_ended: None,
        }
    }

    pub fn screen(&self) -> Screen<'_> {
        if self.regions.is_some() { self.screen_at_any_size() } else { Screen::TooSmall }
    }

    /// The screen that a large enough window would show. Keys act on it in a smaller one too.
    pub fn screen_at_any_size(&self) -> Screen<'_> {
        match &self.help {
            Some(help) => Screen::Help(help),
            None if self.game.is_over() => Screen::Dialog,
            None => Screen::Round,
        }
    }

    pub fn update(&mut self, event: Event, at: Instant) -> Option<Effect> {
        let was_over = self.game.is_over();
        let mut action = None;
        match event {
            Event::Key(key) => action = keys::action(self, key),
            Event::Click(position) => action = self.action_at(position),
            Event::Wheel(lines) => action = Some(Action::Scroll(lines)),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(window) => self.resize(window),
            Event::Answer(answered) => self.accept(*answered),
        }
        let effect = action.and_then(|action| self.perform(action, at));
        if self.game.is_over() && !was_over {
            self.input.clear();
            self.round_ended = Some(at);
        }
        effect
    }

    fn action_at(&self, click: Position) -> Option<Action> {
        let regions = self.regions?;
        match self.screen() {
            Screen::TooSmall => None,
            Screen::Help(_) => Some(Action::CloseHelp),
            Screen::Round => {
                let cell = regions.grid.cell_at(click)?;
                Some(Action::Request(Command::Play(cell).into()))
            }
            Screen::Dialog => {
                let button =
                    buttons(regions.dialog).into_iter().find(|it| it.area.contains(click))?;
                keys::action(self, Key::Char(button.key))
            }
        }
    }

    fn perform(&mut self, action: Action, at: Instant) -> Option<Effect> {
        match action {
            Action::Request(request) => return self.grant(Ok(request)),
            Action::Submit => {
                let setup = self.game.setup();
                return self.grant(command::parse(self.input.text(), setup.rules, setup.order));
            }
            Action::Type(typed) => {
                self.help = None;
                self.insert(&typed.to_string());
            }
            Action::Erase => self.input.erase(),
            Action::EraseWord => self.input.erase_word(),
            Action::ClearBox => self.input.clear(),
            Action::Steer(arrow) => self.input.steer(arrow, &self.game),
            Action::Scroll(lines) => {
                if let Some(help) = &mut self.help {
                    help.scroll(lines);
                }
            }
            Action::CloseHelp => self.help = None,
            Action::Decline if self.is_double_tap(at) => {}
            Action::Decline => return Some(Effect::Exit(Exit::Quit)),
            Action::Interrupt => return Some(Effect::Exit(Exit::INTERRUPT)),
            Action::Suspend => return Some(Effect::Suspend(Stop::Job)),
            Action::Repaint => return Some(Effect::Repaint),
        }
        None
    }

    fn grant(&mut self, request: Result<Request, Refusal>) -> Option<Effect> {
        self.input.clear();
        match request {
            Ok(Request::Command(command)) => match self.game.obey(Controller::Keyboard, command) {
                Ok(notice) => self.tell(notice),
                // At the dialog, a command that does not apply is ignored.
                Err(_) if self.game.is_over() => {}
                Err(refusal) => self.tell(Notice::Refused(refusal)),
            },
            // It is on the screen already.
            Ok(Request::Board) => {}
            Ok(Request::Help) => self.help = Some(Help::new(self.window, &self.game)),
            Ok(Request::Quit) => return Some(Effect::Exit(Exit::Quit)),
            Err(refusal) => self.tell(Notice::Refused(refusal)),
        }
        None
    }

    fn is_double_tap(&self, at: Instant) -> bool {
        self.round_ended.is_some_and(|end| at.duration_since(end) <= DOUBLE_TAP)
    }

    fn paste(&mut self, text: &str) {
        if self.screen_at_any_size() == Screen::Round {
            self.insert(text);
        }
    }

    fn insert(&mut self, text: &str) {
        if let Err(refusal) = self.input.insert(text) {
            self.tell(Notice::Refused(refusal));
        }
    }

    fn resize(&mut self, window: Size) {
        self.window = window;
        self.regions = Regions::new(window, self.game.setup().rules);
        if let Some(help) = &mut self.help {
            help.resize(window, &self.game);
        }
    }

    fn accept(&mut self, (question, answer): (Question, Answer)) {
        let Some(reply) = self.game.accept(&question, answer) else { return };
        if let Some(earlier_reply) = self.reply {
            self.notice = earlier_reply;
        }
        self.reply = Some(reply);
    }

    fn tell(&mut self, notice: Notice) {
        self.notice = notice;
        self.reply = None;
    }
}
