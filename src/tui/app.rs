//! The reducer: the state of the full screen, and what each event does to it.
//!
//! It has no I/O, clock or threads. Time arrives with the event.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Size};

use super::help::Help;
use super::input_box::InputBox;
use super::keys::{self, Action, Arrow, Edit, Key};
use super::look::Look;
use super::panel::{Panel, Row};
use super::panel_regions::PanelRegions;
use super::regions::Regions;
use super::{Effect, Stop, clicks};
use crate::command::{self, Refusal, Request};
use crate::exit::Exit;
use crate::game::{Answer, Controller, Game, Notice, Question};
use crate::text::{Voice, Words};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen<'a> {
    TooSmall,
    Help(&'a Help),
    Panel(&'a Panel),
    Round,
    Dialog,
}

/// What is shown instead of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Overlay {
    Help(Help),
    Panel(Panel),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct App {
    pub game: Game,
    pub input: InputBox,
    pub notice: Notice,
    /// The computer's move since then. It comes too soon to take the notice's place.
    pub reply: Option<Notice>,
    pub look: Look,
    pub window: Size,
    /// Where the game's parts are, if the window is large enough for them.
    pub regions: Option<Regions>,
    overlay: Option<Overlay>,
    round_ended: Option<Instant>,
}

impl App {
    pub fn new(game: Game, look: Look) -> Self {
        Self {
            game,
            input: InputBox::default(),
            notice: Notice::Welcome,
            reply: None,
            look,
            window: Size::ZERO,
            regions: None,
            overlay: None,
            round_ended: None,
        }
    }

    pub fn screen(&self) -> Screen<'_> {
        let screen = self.screen_at_any_size();
        let fits = match screen {
            Screen::Panel(_) => PanelRegions::new(self.window).is_some(),
            _ => self.regions.is_some(),
        };
        if fits { screen } else { Screen::TooSmall }
    }

    /// The screen that a large enough window would show. Keys act on it in a smaller one too.
    pub fn screen_at_any_size(&self) -> Screen<'_> {
        match &self.overlay {
            Some(Overlay::Help(help)) => Screen::Help(help),
            Some(Overlay::Panel(panel)) => Screen::Panel(panel),
            None if self.game.is_over() => Screen::Dialog,
            None => Screen::Round,
        }
    }

    pub fn words(&self) -> Words<'_> {
        Words::new(&self.game, Voice::Screen).with_ellipsis(self.look.charset.ellipsis())
    }

    /// The search that is wanted now. Behind the panel, the game stands still.
    pub fn question(&self) -> Option<Question> {
        match self.overlay {
            Some(Overlay::Panel(_)) => None,
            _ => self.game.question(),
        }
    }

    pub fn update(&mut self, event: Event, at: Instant) -> Option<Effect> {
        let was_over = self.game.is_over();
        let mut action = None;
        match event {
            Event::Key(key) => action = keys::action(self, key),
            Event::Click(position) => action = clicks::action(self, position),
            Event::Wheel(lines) => self.scroll(lines),
            Event::Paste(text) => self.paste(text),
            Event::Resize(window) => self.lay_out(window),
            Event::Answer(answered) => self.accept(*answered),
        }
        let effect = action.and_then(|action| self.perform(action, at));
        if self.game.is_over() && !was_over {
            self.input.clear();
            self.round_ended = Some(at);
        }
        effect
    }

    fn perform(&mut self, action: Action, at: Instant) -> Option<Effect> {
        match action {
            Action::Request(request) => return self.grant(Ok(request)),
            Action::Submit => {
                let setup = self.game.setup();
                return self.grant(command::parse(self.input.text(), setup.rules, setup.order));
            }
            Action::Edit(edit) => self.edit(&edit),
            Action::Steer(arrow) => self.steer(arrow),
            Action::Scroll(lines) => self.scroll(lines),
            Action::OpenPanel => self.overlay = Some(Overlay::Panel(Panel::new(self.game.setup()))),
            Action::ClickRow(row, arrow) => self.click_row(row, arrow),
            Action::StartDraft => self.start_draft(at),
            Action::CloseOverlay => self.overlay = None,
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
            Ok(Request::Help) => {
                self.overlay = Some(Overlay::Help(Help::new(self.window, &self.game)))
            }
            // It is on the screen already.
            Ok(Request::Board) => {}
            Ok(Request::Quit) => return Some(Effect::Exit(Exit::Quit)),
            Err(refusal) => self.tell(Notice::Refused(refusal)),
        }
        None
    }

    fn is_double_tap(&self, at: Instant) -> bool {
        self.round_ended.is_some_and(|end| at.duration_since(end) <= DOUBLE_TAP)
    }

    fn paste(&mut self, text: String) {
        if matches!(self.screen_at_any_size(), Screen::Round | Screen::Panel(_)) {
            self.edit(&Edit::Insert(text));
        }
    }

    fn edit(&mut self, edit: &Edit) {
        if let Some(Overlay::Panel(panel)) = &mut self.overlay {
            return panel.edit(edit);
        }
        self.overlay = None;
        if let Err(refusal) = self.input.edit(edit) {
            self.tell(Notice::Refused(refusal));
        }
    }

    fn steer(&mut self, arrow: Arrow) {
        match &mut self.overlay {
            Some(Overlay::Panel(panel)) => panel.steer(arrow),
            _ => self.input.steer(arrow, &self.game),
        }
    }

    fn scroll(&mut self, lines: i16) {
        if let Some(Overlay::Help(help)) = &mut self.overlay {
            help.scroll(lines);
        }
    }

    /// Only the chosen row shows its arrows, so a first click just chooses.
    fn click_row(&mut self, row: Row, arrow: Option<Arrow>) {
        let Some(Overlay::Panel(panel)) = &mut self.overlay else { return };
        match arrow {
            Some(arrow) if panel.row == row => panel.steer(arrow),
            _ => panel.choose(row),
        }
    }

    fn start_draft(&mut self, at: Instant) {
        let Some(Overlay::Panel(panel)) = self.overlay.take() else { return };
        if let Some(notice) = self.game.change_setup(panel.draft) {
            self.input.clear();
            self.tell(notice);
        }
        // New names lead back to the dialog, where a bounce of this Enter would exit.
        self.round_ended = Some(at);
        self.lay_out(self.window);
    }

    fn lay_out(&mut self, window: Size) {
        self.window = window;
        self.regions = Regions::new(window, self.game.setup().rules);
        if let Some(Overlay::Help(help)) = &mut self.overlay {
            help.resize(window, &self.game);
        }
    }

    fn accept(&mut self, (question, answer): (Question, Answer)) {
        if self.question().is_none() {
            return;
        }
        match self.game.accept(&question, answer) {
            Some(reply @ Notice::ComputerPlayed(..)) => {
                self.notice = self.reply.unwrap_or(self.notice);
                self.reply = Some(reply);
            }
            Some(notice) => self.tell(notice),
            None => {}
        }
    }

    fn tell(&mut self, notice: Notice) {
        self.notice = notice;
        self.reply = None;
    }
}
