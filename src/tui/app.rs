//! The reducer: the state of the full screen, and what each event does to it.
//!
//! It has no I/O, clock or threads. Time arrives with the event.

mod buttons;
mod dialog;
mod editing;
mod footer;
mod input_box;
mod intent;
mod keys;
mod panel;
mod pointer;
mod screen;
mod slips;
mod status;
mod story;

use std::time::{Duration, Instant};

use ratatui::layout::Size;

pub use buttons::Button;
pub use footer::Tip;
pub use input_box::{InputBox, Preview};
pub use panel::{FormRow, Panel};
pub use screen::{Console, HelpView, Screen};
pub use status::Status;

use super::event::{Effect, Event, Key, Response, Stop};
use super::look::Look;
use crate::command::Action;
use crate::exit::Exit;
use crate::game::{Answer, Game, Notice, Question, Score, Subject};
use crate::net::Heard;
use crate::rules::Position;
use crate::session::{Phase, Presence, Session};
use crate::text::{Voice, Words};
use dialog::Dialog;
use input_box::Source;
use intent::Intent;
use screen::Overlay;
use slips::Slips;
use story::OpenStory;

/// The pause before each move when two computers play, so that they can be watched.
const PACE: Duration = Duration::from_millis(600);

/// All that the full screen shows: a session, and what this front end adds to it, such as the text
/// in the input box. It is a plain value, so a test can drive it and the loop can see whether it
/// has changed. It must never know a terminal, a thread or a clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct App {
    pub session: Session,
    pub input: InputBox,
    pub status: Status,
    pub dialog: Dialog,
    pub look: Look,
    pub window: Size,
    overlay: Option<Overlay>,
    story: Option<OpenStory>,
    /// How this keyboard chose its last move.
    last_move: Source,
    slips: Slips,
}

impl App {
    pub fn new(session: Session, look: Look) -> Self {
        Self {
            session,
            input: InputBox::default(),
            status: Status::new(Notice::Welcome),
            dialog: Dialog::default(),
            look,
            window: Size::ZERO,
            overlay: None,
            story: None,
            last_move: Source::default(),
            slips: Slips::default(),
        }
    }

    /// The only way in which the state changes. What a pure function cannot do, such as sending a
    /// move or ringing the bell, it returns for the loop to do. `at` is when the event came.
    pub fn update(&mut self, event: Event, at: Instant) -> Response {
        let (earlier_phase, earlier_end) = (self.session.phase(), self.finished_round());
        let effect = self.take(event, at);
        let phase = self.session.phase();
        // One event can reopen a round and end it in another way.
        if self.finished_round().is_some_and(|end| Some(end) != earlier_end) {
            let (typed, _) = self.input.take();
            self.dialog = Dialog::after(self.last_move, &typed);
        }
        self.drop_a_story_with_nothing_to_tell();
        self.slips.watch_dialog(self.shows_the_dialog(), at);
        let effect = match phase {
            Phase::Ended => Some(Effect::Exit(Exit::Quit)),
            Phase::OurMove if earlier_phase != Phase::OurMove && self.game().is_networked() => {
                Some(Effect::Bell)
            }
            _ => effect,
        };
        Response { outgoing: self.session.take_outgoing(), effect }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn words(&self) -> Words<'_> {
        Words::new(self.game(), Voice::Screen).with_ellipsis(self.look.charset.ellipsis())
    }

    /// Whether this keyboard may ask for `action` now.
    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Give(command) => self.game().allows(command),
            Action::Show(_) => self.game().network_refusal(action).is_none(),
        }
    }

    /// While a seat is empty the mouse is the terminal's, so that the join command can be copied.
    pub fn wants_mouse(&self) -> bool {
        self.session.presence() == Presence::Here
    }

    /// The search that is wanted now. Behind the panel, the game stands still.
    pub fn question(&self) -> Option<Question> {
        match self.overlay {
            Some(Overlay::Panel(_)) => None,
            Some(Overlay::Help(_)) | None => self.session.question(),
        }
    }

    /// How long that search is to wait before it starts.
    pub fn pause(&self) -> Duration {
        match self.session.phase() {
            Phase::ComputersMove if !self.game().setup().has_people() => PACE,
            _ => Duration::ZERO,
        }
    }

    /// Input is given its meaning by the screen in view, sifted for slips, and then carried out.
    fn take(&mut self, event: Event, at: Instant) -> Option<Effect> {
        let mut intent = None;
        match event {
            Event::Key(Key::Ctrl('c')) => return Some(Effect::Exit(Exit::INTERRUPT)),
            Event::Key(Key::Ctrl('z')) => return Some(Effect::Suspend(Stop::Job)),
            Event::Key(Key::Ctrl('l')) => return Some(Effect::Repaint),
            Event::Signal(effect) => return Some(effect),
            Event::Heard(heard) => return self.hear(heard),
            Event::Key(key) => {
                intent = self.slips.sift_key(key, self.intent_of(key, self.screen()), at);
            }
            Event::Click(pointer) => {
                intent = self.slips.sift_click(pointer, self.intent_at(pointer), at);
            }
            Event::Paste(text) => {
                self.slips.end_gesture();
                intent = self.intent_of_paste(text);
            }
            Event::Wheel(_) if self.screen().is_too_small() => {}
            Event::Wheel(lines) => self.scroll(lines),
            Event::Resize(window) => self.resize(window),
            Event::Answer(answered) => self.accept(*answered),
        }
        if let Some(intent) = intent {
            self.carry_out(intent);
        }
        None
    }

    /// What tells the end of a round from any other.
    fn finished_round(&self) -> Option<(Score, Position)> {
        let game = self.game();
        game.is_over().then(|| (game.score(), game.position()))
    }

    fn shows_the_dialog(&self) -> bool {
        self.game().is_over() && matches!(self.screen(), Screen::Game(Console::Dialog(_), Some(_)))
    }

    fn hear(&mut self, heard: Heard) -> Option<Effect> {
        let mut effect = None;
        for notice in self.session.hear(heard) {
            if let Notice::Joined(_) = notice {
                effect = Some(Effect::Bell);
            }
            self.status.post(notice);
        }
        effect
    }

    fn resize(&mut self, window: Size) {
        self.window = window;
        self.scroll(0);
    }

    fn accept(&mut self, (question, answer): (Question, Answer)) {
        if self.question().is_some()
            && let Some(notice) = self.session.accept(&question, answer)
        {
            self.status.post(notice);
        }
    }
}
