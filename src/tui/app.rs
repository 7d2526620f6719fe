//! The reducer: the state of the full screen, and what each event does to it.
//!
//! It has no I/O, clock or threads. Time arrives with the event.

mod clicks;
mod dialog;
mod editing;
mod input_box;
mod keys;
mod panel;
mod status;

use std::time::{Duration, Instant};

use ratatui::layout::Size;

pub use clicks::Button;
pub use input_box::{InputBox, Preview};
pub use panel::{Panel, Row};
pub use status::Status;

use super::event::{Effect, Event};
use super::layout::{HelpRegions, PanelRegions, Regions};
use super::look::Look;
use crate::command::Command;
use crate::engine::Mistake;
use crate::exit::Exit;
use crate::game::{Answer, Game, Notice, Question};
use crate::session::{Phase, Presence, Session};
use crate::text::{self, HelpLine, Page, Voice, Words, network};
use dialog::{Choice, Dialog, RestOfYes};
use editing::Edit;
use input_box::Source;

/// The pause before each move when two computers play, so that they can be watched.
const PACE: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen<'a> {
    TooSmall,
    /// The other player has yet to come, or is lost and the window has room only to say so.
    Lobby,
    Help(HelpView),
    Panel(&'a Panel),
    Round,
    Dialog,
    /// In place of the dialog, the loser looks at the move that lost.
    Why(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelpView {
    pub page: Page,
    pub lines_above: u16,
}

/// What is shown instead of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Overlay {
    Help(HelpView),
    Panel(Panel),
}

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
    /// How this keyboard chose its last move.
    last_move: Source,
    dialog: Dialog,
    rest_of_yes: Option<RestOfYes>,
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
            last_move: Source::default(),
            dialog: Dialog::default(),
            rest_of_yes: None,
        }
    }

    /// The only way in which the state changes. What a pure function cannot do, such as ringing the
    /// bell, it returns for the loop to do. `at` is when the event came.
    pub fn update(&mut self, event: Event, at: Instant) -> Option<Effect> {
        let (earlier_phase, had_overlay) = (self.session.phase(), self.overlay.is_some());
        if matches!(event, Event::Click(_) | Event::Paste(_)) {
            self.rest_of_yes = None;
        }
        let mut effect = None;
        match event {
            Event::Key(key) => effect = self.press(key, at),
            Event::Click(position) => self.click(position, at),
            Event::Wheel(lines) => self.scroll(lines),
            Event::Paste(text) => self.paste(text),
            Event::Resize(window) => self.resize(window),
            Event::Answer(answered) => self.accept(*answered),
            Event::Heard(heard) => {
                self.session.hear(heard).into_iter().for_each(|it| self.show(it))
            }
            Event::Signal(asked) => effect = Some(asked),
        }
        let phase = self.session.phase();
        if phase.is_between_rounds() && !earlier_phase.is_between_rounds() {
            let (typed, _) = self.input.take();
            self.dialog =
                Dialog { is_mid_move: !typed.is_empty(), ..Dialog::shown(at, self.last_move) };
        } else if had_overlay && self.overlay.is_none() {
            self.dialog.shown_at = Some(at);
        }
        match phase {
            Phase::Ended => Some(Effect::Exit(Exit::Quit)),
            Phase::OurMove if earlier_phase != Phase::OurMove && self.game().is_networked() => {
                Some(Effect::Bell)
            }
            _ => effect,
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn words(&self) -> Words<'_> {
        Words::new(self.game(), Voice::Screen).with_ellipsis(self.look.charset.ellipsis())
    }

    pub fn screen(&self) -> Screen<'_> {
        let game_fits = Regions::fit(self.above_banner(), self.game().setup().rules);
        match (self.session.presence, self.screen_at_any_size()) {
            (Presence::Awaited, _) => Screen::Lobby,
            (Presence::Lost, _) if !game_fits => Screen::Lobby,
            (_, Screen::Panel(_)) if PanelRegions::new(self.window).is_none() => Screen::TooSmall,
            (_, panel @ Screen::Panel(_)) => panel,
            _ if !game_fits => Screen::TooSmall,
            (_, screen) => screen,
        }
    }

    /// The screen that a large enough window would show. Keys act on it in a smaller one too.
    fn screen_at_any_size(&self) -> Screen<'_> {
        match self.overlay {
            Some(Overlay::Help(view)) => Screen::Help(view),
            Some(Overlay::Panel(ref panel)) => Screen::Panel(panel),
            None if self.session.phase().is_between_rounds() => {
                self.game().why().map_or(Screen::Dialog, Screen::Why)
            }
            None => Screen::Round,
        }
    }

    /// Where the game's parts are, if the window is large enough for them.
    pub fn regions(&self) -> Option<Regions> {
        Regions::new(self.above_banner(), self.game().setup().rules)
    }

    /// The rows that tell of the other player's absence. They take the bottom of the window.
    pub fn banner(&self) -> Vec<String> {
        let lines = network::absence(&self.session);
        lines.iter().flat_map(|line| text::wrap(line.text(), self.window.width.into())).collect()
    }

    fn above_banner(&self) -> Size {
        Size {
            height: self.window.height.saturating_sub(self.banner().len() as u16),
            ..self.window
        }
    }

    /// The help's lines in this window, and where they go.
    pub fn help(&self, page: Page) -> (Vec<HelpLine>, HelpRegions) {
        let lines = self.words().help(page, HelpRegions::text_width(self.window).into());
        let regions = HelpRegions::new(self.window, lines.len());
        (lines, regions)
    }

    /// While a seat is empty the mouse is the terminal's, so that the join command can be copied.
    pub fn wants_mouse(&self) -> bool {
        self.session.presence == Presence::Here
    }

    /// Whether Enter would answer the dialog with a no, although neither button is chosen.
    pub fn enter_leaves(&self) -> bool {
        self.dialog.chosen.is_none() && !self.dialog.is_mid_move
    }

    /// The search that is wanted now. Behind the panel, the game stands still.
    pub fn question(&self) -> Option<Question> {
        match self.overlay {
            Some(Overlay::Panel(_)) => None,
            _ => self.session.question(),
        }
    }

    /// How long that search is to wait before it starts.
    pub fn pause(&self) -> Duration {
        match self.session.phase() {
            Phase::ComputersMove if !self.game().setup().has_people() => PACE,
            _ => Duration::ZERO,
        }
    }

    fn obey(&mut self, command: Command) {
        if let Some(notice) = self.session.obey(command) {
            self.show(notice);
        }
    }

    fn submit(&mut self) {
        let (line, source) = self.input.take();
        self.enter(&line, source);
    }

    fn enter(&mut self, line: &str, source: Source) {
        let Some(notice) = self.session.enter(line) else { return };
        if matches!(notice, Notice::Accepted(_) | Notice::Sent) {
            self.last_move = source;
        }
        self.show(notice);
    }

    fn dismiss_best_play(&mut self) {
        if let Some(notice) = self.session.dismiss_best_play() {
            self.show(notice);
        }
    }

    fn show(&mut self, notice: Notice) {
        match notice {
            Notice::Help => self.open_help(Page::HowToPlay),
            Notice::Panel => self.overlay = Some(Overlay::Panel(Panel::new(self.game().setup()))),
            // It is on the screen already.
            Notice::Board => {}
            notice => self.status.post(notice),
        }
    }

    fn paste(&mut self, text: String) {
        if let Some(Overlay::Panel(panel)) = &mut self.overlay {
            return panel.edit(&Edit::Insert(text));
        }
        if matches!(self.screen(), Screen::Why(_)) && text.starts_with(char::is_numeric) {
            self.obey(Command::SeeWhy);
        }
        if self.screen_at_any_size() == Screen::Round && self.session.phase() != Phase::Lobby {
            self.dismiss_best_play();
            self.edit(&Edit::Insert(text));
        }
    }

    fn edit(&mut self, edit: &Edit) {
        if let Err(refusal) = self.input.edit(edit) {
            self.show(Notice::Refused(refusal));
        }
    }

    fn scroll(&mut self, lines: i16) {
        let Some(Overlay::Help(HelpView { page, lines_above })) = self.overlay else { return };
        let (_, regions) = self.help(page);
        let lines_above = lines_above.saturating_add_signed(lines).min(regions.hidden_lines);
        self.overlay = Some(Overlay::Help(HelpView { page, lines_above }));
    }

    fn open_help(&mut self, page: Page) {
        if self.words().help_pages().contains(&page) {
            self.overlay = Some(Overlay::Help(HelpView { page, lines_above: 0 }));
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
            self.show(notice);
        }
    }

    fn accept(&mut self, (question, answer): (Question, Answer)) {
        if self.question().is_some()
            && let Some(notice) = self.session.accept(&question, answer)
        {
            self.show(notice);
        }
    }
}
