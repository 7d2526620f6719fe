//! The reducer: the state of the full screen, and what each event does to it.
//!
//! It has no I/O, clock or threads. Time arrives with the event.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Size};

use super::entry::{Arrow, Entry};
use super::layout::{HelpLayout, Layout};
use crate::command::{self, Command};
use crate::game::{Answer, Game, Notice, Question, Response};

/// An Enter this soon after a round's end is taken for a bounce of the one that ended it.
const DOUBLE_TAP: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Char(char),
    Paste(String),
    Enter,
    Backspace,
    Escape,
    Clear,
    Arrow(Arrow),
    Scroll(i16),
    Click(Position),
    Resize(Size),
    Answer(Box<(Question, Answer)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Game,
    Help { scroll: u16 },
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct App {
    pub game: Game,
    pub entry: Entry,
    pub notice: Notice,
    /// The computer's move since then. It comes too soon to take the notice's place.
    pub reply: Option<Notice>,
    pub mode: Mode,
    window: Size,
    round_ended: Option<Instant>,
}

impl App {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            entry: Entry::default(),
            notice: Notice::Welcome,
            reply: None,
            mode: Mode::Game,
            window: Size::ZERO,
            round_ended: None,
        }
    }

    /// Where things are, if the window is large enough.
    pub fn layout(&self) -> Option<Layout> {
        Layout::new(self.window, self.game.setup().rules)
    }

    pub fn help_layout(&self) -> HelpLayout {
        HelpLayout::new(self.window, self.game.setup())
    }

    pub fn update(&mut self, event: Event, at: Instant) {
        let was_over = self.game.is_over();
        match (event, self.mode) {
            (_, Mode::Quit) => {}
            (Event::Resize(window), _) => {
                self.window = window;
                self.scroll(0);
            }
            (Event::Answer(answered), _) => self.accept(*answered),
            // Text in a box that cannot be seen must not stand between a player and the exit.
            (Event::Char('q' | 'Q'), _) if self.layout().is_none() => self.obey(Command::Quit),
            (event, Mode::Help { .. }) => self.in_help(event),
            (event, Mode::Game) if was_over => self.in_dialog(event, at),
            (event, Mode::Game) => self.in_round(event),
        }
        if self.game.is_over() && !was_over {
            self.entry.clear();
            self.round_ended = Some(at);
        }
    }

    fn in_round(&mut self, event: Event) {
        match event {
            Event::Char(key) => match Command::from_key(key) {
                Some(command) if self.entry.is_fresh() => self.obey(command),
                _ => self.insert(&key.to_string()),
            },
            Event::Paste(text) => self.insert(&text),
            Event::Enter => self.submit(),
            Event::Backspace => self.entry.backspace(),
            Event::Escape | Event::Clear => self.entry.clear(),
            Event::Arrow(arrow) => self.entry.steer(arrow, &self.game),
            Event::Click(at) => {
                if let Some(cell) = self.layout().and_then(|layout| layout.grid.cell_at(at)) {
                    self.obey(Command::Play(cell));
                }
            }
            _ => {}
        }
    }

    fn in_dialog(&mut self, event: Event, at: Instant) {
        let double_tap = self.round_ended.is_some_and(|end| at.duration_since(end) <= DOUBLE_TAP);
        let reply = match event {
            Event::Char(key) => Some(Command::from_reply_key(key)),
            Event::Enter if double_tap => None,
            Event::Enter | Event::Escape => Some(Command::Quit),
            Event::Click(at) => self.layout().and_then(|layout| layout.reply_at(at)),
            _ => None,
        };
        if let Some(command) = reply {
            self.obey(command);
        }
    }

    fn in_help(&mut self, event: Event) {
        match event {
            Event::Arrow(Arrow::Up) => self.scroll(-1),
            Event::Arrow(Arrow::Down) => self.scroll(1),
            Event::Scroll(lines) => self.scroll(lines),
            Event::Char('q' | 'Q') => self.obey(Command::Quit),
            // Someone who has read enough and starts on a move keeps its first number.
            Event::Char(key) if key.is_numeric() && !self.game.is_over() => {
                self.mode = Mode::Game;
                self.in_round(event);
            }
            Event::Char(_) | Event::Enter | Event::Escape | Event::Click(_) => {
                self.mode = Mode::Game
            }
            _ => {}
        }
    }

    fn scroll(&mut self, lines: i16) {
        if let Mode::Help { scroll } = self.mode {
            let scroll = scroll.saturating_add_signed(lines).min(self.help_layout().hidden_lines());
            self.mode = Mode::Help { scroll };
        }
    }

    fn insert(&mut self, text: &str) {
        if let Err(refusal) = self.entry.insert(text) {
            self.tell(Notice::Refused(refusal));
        }
    }

    fn submit(&mut self) {
        let setup = self.game.setup();
        match command::parse(self.entry.text(), setup.rules, setup.order) {
            Ok(command) => self.obey(command),
            Err(refusal) => {
                self.entry.clear();
                self.tell(Notice::Refused(refusal));
            }
        }
    }

    fn accept(&mut self, (question, answer): (Question, Answer)) {
        if let Some(reply) = self.game.accept(&question, answer) {
            self.notice = self.reply.replace(reply).unwrap_or(self.notice);
        }
    }

    fn tell(&mut self, notice: Notice) {
        (self.notice, self.reply) = (notice, None);
    }

    fn obey(&mut self, command: Command) {
        self.entry.clear();
        match self.game.obey(command) {
            Response::Tell(notice) => self.tell(notice),
            Response::Help => self.mode = Mode::Help { scroll: 0 },
            Response::Quit => self.mode = Mode::Quit,
        }
    }
}
