//! The reducer: the state of the full screen, and what each event does to it.
//!
//! It has no I/O, clock or threads. Time arrives with the event.

mod clicks;
mod dialog;
mod editing;
mod footer;
mod input_box;
mod keys;
mod panel;
mod screen;
mod spillover;
mod status;

use std::time::{Duration, Instant};

use ratatui::layout::Size;

pub use clicks::Button;
pub use footer::Tip;
pub use input_box::{InputBox, Preview};
pub use panel::{Panel, Row};
pub use screen::{Console, HelpView, Screen};
pub use status::Status;

use super::event::{Effect, Event, Response};
use super::look::Look;
use crate::command::{self, Action, Command};
use crate::exit::Exit;
use crate::game::{Answer, Game, Notice, Question};
use crate::net::Heard;
use crate::rules::Cell;
use crate::session::{Phase, Presence, Session};
use crate::text::{Voice, Words};
use dialog::{Choice, Dialog};
use editing::Edit;
use input_box::Source;
use screen::Overlay;
use spillover::Spillover;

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
    pub look: Look,
    pub window: Size,
    overlay: Option<Overlay>,
    /// Which step the player is looking at, in see why or best play. It is set as soon as they ask,
    /// though the coach may still be thinking.
    step: Option<usize>,
    /// How this keyboard chose its last move.
    last_move: Source,
    dialog: Dialog,
    spillover: Spillover,
}

impl App {
    pub fn new(session: Session, look: Look) -> Self {
        Self {
            session,
            input: InputBox::default(),
            status: Status::new(Notice::Welcome),
            look,
            window: Size::ZERO,
            overlay: None,
            step: None,
            last_move: Source::default(),
            dialog: Dialog::default(),
            spillover: Spillover::default(),
        }
    }

    /// The only way in which the state changes. What a pure function cannot do, such as sending a
    /// move or ringing the bell, it returns for the loop to do. `at` is when the event came.
    pub fn update(&mut self, event: Event, at: Instant) -> Response {
        let earlier_phase = self.session.phase();
        if matches!(event, Event::Click(_) | Event::Paste(_)) {
            self.spillover.left_the_keys();
        }
        let mut effect = None;
        match event {
            Event::Key(key) => effect = self.press(key, at),
            Event::Click(position) => match self.key_at(position) {
                Some(key) => effect = self.press(key, at),
                None => self.click(position),
            },
            Event::Wheel(lines) => self.scroll(lines),
            Event::Paste(text) => self.paste(text),
            Event::Resize(window) => self.resize(window),
            Event::Answer(answered) => self.accept(*answered),
            Event::Heard(heard) => effect = self.hear(heard),
            Event::Signal(asked) => effect = Some(asked),
        }
        let phase = self.session.phase();
        if phase.is_between_rounds() && !earlier_phase.is_between_rounds() {
            self.open_dialog(at);
        }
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
        self.session.presence == Presence::Here
    }

    /// Whether Enter would answer the dialog with a no, although neither button is chosen.
    pub fn enter_leaves(&self) -> bool {
        self.dialog.chosen.is_none() && !self.spillover.awaits_enter()
    }

    /// The dialog's last button.
    fn last_choice(&self) -> Choice {
        if self.game().allows(Command::Retry) { Choice::Why } else { Choice::No }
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

    fn act(&mut self, action: Action) {
        match action {
            Action::Give(command) => self.obey(command),
            Action::Show(topic) => self.show(topic),
        }
    }

    fn obey(&mut self, command: Command) {
        if let Some(notice) = self.session.obey(command) {
            self.step = if notice == Notice::BestPlay { Some(0) } else { None };
            self.status.post(notice);
        }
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

    fn submit(&mut self) {
        let ((line, source), setup) = (self.input.take(), self.game().setup());
        match command::parse(&line, setup.rules, setup.order) {
            Ok(Action::Give(Command::Play(cell))) => self.play(cell, source),
            Ok(action) => self.act(action),
            Err(refusal) => self.status.post(Notice::Refused(refusal)),
        }
    }

    fn play(&mut self, cell: Cell, source: Source) {
        self.go_on();
        self.input.clear();
        let Some(notice) = self.session.obey(Command::Play(cell)) else { return };
        if !matches!(notice, Notice::Refused(_)) {
            self.last_move = source;
        }
        self.status.post(notice);
    }

    fn open_dialog(&mut self, at: Instant) {
        let (typed, _) = self.input.take();
        self.dialog = Dialog::after(self.last_move);
        self.spillover.dialog_opened(at, &typed);
    }

    /// The player goes on with the round, so a refusal goes, and best play gives way to its hint.
    fn go_on(&mut self) {
        self.status.passing = None;
        if self.step.is_some() {
            self.obey(Command::Hint);
        }
    }

    fn paste(&mut self, text: String) {
        match self.screen() {
            Screen::Panel(..) => self.edit_panel(&Edit::Insert(text)),
            Screen::Game(Console::Round, _) => {
                self.go_on();
                self.edit(&Edit::Insert(text));
            }
            Screen::Game(Console::Step(step), _)
                if text.trim_start().starts_with(char::is_numeric) =>
            {
                if step.story.mistake.is_some() {
                    self.obey(Command::Retry);
                }
                self.go_on();
                self.edit(&Edit::Insert(text));
            }
            Screen::Game(Console::Step(_) | Console::Dialog(_), _) => {}
            Screen::Lobby | Screen::Help(..) => {}
        }
    }

    fn edit(&mut self, edit: &Edit) {
        if let Err(refusal) = self.input.edit(edit) {
            self.status.post(Notice::Refused(refusal));
        }
    }

    fn edit_panel(&mut self, edit: &Edit) {
        if let Some(Overlay::Panel(panel)) = &mut self.overlay {
            panel.edit(edit);
        }
    }

    fn resize(&mut self, window: Size) {
        self.window = window;
        self.scroll(0);
    }

    fn start_draft(&mut self) {
        let Some(Overlay::Panel(panel)) = self.overlay.take() else { return };
        if let Some(notice) = self.session.change_setup(panel.draft) {
            self.input.clear();
            self.step = None;
            self.status.post(notice);
        }
    }

    fn accept(&mut self, (question, answer): (Question, Answer)) {
        if self.question().is_some()
            && let Some(notice) = self.session.accept(&question, answer)
        {
            self.status.post(notice);
        }
    }
}
