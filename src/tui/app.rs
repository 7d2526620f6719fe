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
use crate::game::{Answer, Game, Notice, Question};
use crate::net::Heard;
use crate::session::{Presence, Session};
use crate::text::{self, Voice, Words, network};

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
    Heard(Box<Heard>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen<'a> {
    TooSmall,
    /// The other player has yet to come, or is lost and the window has room only to say so.
    Lobby,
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
    pub session: Session,
    pub input: InputBox,
    pub notice: Notice,
    /// The other player's move since then. It comes too soon to take the notice's place.
    pub reply: Option<Notice>,
    pub look: Look,
    pub window: Size,
    /// Where the game's parts are, if the window is large enough for them.
    pub regions: Option<Regions>,
    overlay: Option<Overlay>,
    round_ended: Option<Instant>,
}

impl App {
    pub fn new(session: Session, look: Look) -> Self {
        Self {
            session,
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

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    pub fn is_our_move(&self) -> bool {
        self.session.awaits_keyboard() && !self.game().is_over()
    }

    /// While a seat is empty the mouse is the terminal's, so that the join command can be copied.
    pub fn wants_mouse(&self) -> bool {
        self.session.presence == Presence::Here
    }

    /// The rows that tell of the other player's absence. They take the bottom of the window.
    pub fn banner(&self) -> Vec<String> {
        let lines = network::absence(&self.session);
        lines.iter().flat_map(|line| text::wrap(line, self.window.width.into())).collect()
    }

    pub fn screen(&self) -> Screen<'_> {
        if !self.session.has_begun
            || (self.session.presence == Presence::Lost && self.regions.is_none())
        {
            return Screen::Lobby;
        }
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
            None if self.game().is_over() => Screen::Dialog,
            None => Screen::Round,
        }
    }

    pub fn words(&self) -> Words<'_> {
        Words::new(self.game(), Voice::Screen).with_ellipsis(self.look.charset.ellipsis())
    }

    /// The search that is wanted now. Behind the panel, the game stands still.
    pub fn question(&self) -> Option<Question> {
        match self.overlay {
            Some(Overlay::Panel(_)) => None,
            _ => self.session.question(),
        }
    }

    pub fn update(&mut self, event: Event, at: Instant) -> Option<Effect> {
        let was_over = self.game().is_over();
        let was_our_move = self.is_our_move();
        let mut action = None;
        match event {
            Event::Key(key) => action = keys::action(self, key),
            Event::Click(position) => action = clicks::action(self, position),
            Event::Wheel(lines) => self.scroll(lines),
            Event::Paste(text) => self.paste(text),
            Event::Resize(window) => self.lay_out(window),
            Event::Answer(answered) => self.accept(*answered),
            Event::Heard(heard) => self.hear(*heard),
        }
        let effect = action.and_then(|action| self.perform(action, at));
        if self.game().is_over() && !was_over {
            self.input.clear();
            self.round_ended = Some(at);
        }
        if self.session.has_ended() {
            Some(Effect::Exit(Exit::Quit))
        } else if self.is_our_move() && !was_our_move && !self.session.is_local() {
            Some(Effect::Bell)
        } else {
            effect
        }
    }

    fn perform(&mut self, action: Action, at: Instant) -> Option<Effect> {
        match action {
            Action::Request(request) => return self.grant(Ok(request)),
            Action::Submit => {
                let setup = self.game().setup();
                return self.grant(command::parse(self.input.text(), setup.rules, setup.order));
            }
            Action::Edit(edit) => self.edit(&edit),
            Action::Steer(arrow) => self.steer(arrow),
            Action::Scroll(lines) => self.scroll(lines),
            Action::OpenPanel if !self.session.is_local() => {
                self.tell(Notice::Refused(Refusal::OffOverTheNetwork));
            }
            Action::OpenPanel => {
                self.overlay = Some(Overlay::Panel(Panel::new(self.game().setup())))
            }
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
            Ok(Request::Command(command)) => match self.session.obey(command) {
                Ok(notice) => self.tell(notice),
                Err(refusal) if self.game().ignores(refusal) => {}
                Err(refusal) => self.tell(Notice::Refused(refusal)),
            },
            Ok(Request::Help) => {
                self.overlay = Some(Overlay::Help(Help::new(self.window, &self.session.game)))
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
        let takes_text = matches!(self.screen_at_any_size(), Screen::Round | Screen::Panel(_));
        if takes_text && self.session.has_begun {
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
            _ => self.input.steer(arrow, &self.session.game),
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
        if let Some(notice) = self.session.game.change_setup(panel.draft) {
            self.input.clear();
            self.tell(notice);
        }
        // New names lead back to the dialog, where a bounce of this Enter would exit.
        self.round_ended = Some(at);
        self.lay_out(self.window);
    }

    fn lay_out(&mut self, window: Size) {
        self.window = window;
        let height = window.height.saturating_sub(self.banner().len() as u16);
        self.regions = Regions::new(Size { height, ..window }, self.game().setup().rules);
        if let Some(Overlay::Help(help)) = &mut self.overlay {
            help.resize(window, &self.session.game);
        }
    }

    fn accept(&mut self, (question, answer): (Question, Answer)) {
        if self.question().is_none() {
            return;
        }
        if let Some(notice) = self.session.accept(&question, answer) {
            self.tell(notice);
        }
    }

    fn hear(&mut self, heard: Heard) {
        let layout_needs = |app: &Self| (app.session.presence.clone(), app.game().setup().rules);
        let before = layout_needs(self);
        for notice in self.session.hear(heard) {
            self.tell(notice);
        }
        if layout_needs(self) != before {
            self.lay_out(self.window);
        }
    }

    fn tell(&mut self, notice: Notice) {
        if matches!(notice, Notice::ComputerPlayed(..) | Notice::RemotePlayed(_)) {
            if let Some(earlier_reply) = self.reply.replace(notice) {
                self.notice = earlier_reply;
            }
        } else {
            self.notice = notice;
            self.reply = None;
        }
    }
}
