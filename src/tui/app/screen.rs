//! Which screen this is: the one answer, for keys, clicks and the view.

use ratatui::layout::{Rect, Size};

use super::{App, Panel};
use crate::command::{Action, Topic};
use crate::engine::Step;
use crate::game::{Notice, Subject};
use crate::rules::Outcome;
use crate::session::Presence;
use crate::text::{self, HelpLine, Page, network};
use crate::tui::layout::{HelpRegions, PanelRegions, Regions};

/// Each has its regions, unless the window is too small for it and a notice stands in its place. No
/// match on it has a wildcard arm, so the compiler finds each place that must deal with a new one.
#[derive(Clone, Copy)]
pub enum Screen<'a> {
    /// The other player has yet to come, or is lost and the window has room only to say so.
    Lobby,
    Help(HelpView, Option<HelpRegions>),
    Panel(&'a Panel, Option<PanelRegions>),
    Game(Console<'a>, Option<Regions>),
}

/// What stands beside the board, or below it.
#[derive(Clone, Copy)]
pub enum Console<'a> {
    /// The status line and the input box.
    Round,
    Dialog(Outcome),
    /// See why or best play: one move, or none while the coach is thinking.
    Story(Subject, Option<Step<'a>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelpView {
    pub page: Page,
    pub lines_above: u16,
}

/// What is shown instead of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Overlay {
    Help(HelpView),
    Panel(Panel),
}

impl App {
    pub fn screen(&self) -> Screen<'_> {
        let height = self.window.height.saturating_sub(self.banner().len() as u16);
        let regions = Regions::new(Size { height, ..self.window }, self.game().setup().rules);
        match (self.session.presence(), regions, &self.overlay) {
            (Presence::Awaited, ..) | (Presence::Lost, None, _) => Screen::Lobby,
            (.., Some(Overlay::Panel(panel))) => {
                Screen::Panel(panel, PanelRegions::new(self.window))
            }
            // Help asks for as much room as the game.
            (.., &Some(Overlay::Help(view))) => {
                Screen::Help(view, regions.map(|_| self.help_regions(view.page)))
            }
            (.., None) => Screen::Game(self.console(), regions),
        }
    }

    fn console(&self) -> Console<'_> {
        match (self.story, self.game().position().outcome()) {
            (Some(story), _) => Console::Story(story.subject, story.step(self.game())),
            (None, Some(outcome)) => Console::Dialog(outcome),
            (None, None) => Console::Round,
        }
    }

    /// Whether the notice of too small a window names Tab, which opens the panel.
    pub fn offers_a_smaller_board(&self) -> bool {
        let has_a_panel = self.allows(Action::NEW_GAME) && PanelRegions::new(self.window).is_some();
        has_a_panel && !self.game().setup().rules.is_classic()
    }

    /// The rows that tell of the other player's absence. They take the bottom of the window.
    pub fn banner(&self) -> Vec<String> {
        let lines = network::absence(&self.session);
        lines.iter().flat_map(|line| text::wrap(line.text(), self.window.width.into())).collect()
    }

    pub fn help_lines(&self, page: Page) -> Vec<HelpLine> {
        self.words().help(page, HelpRegions::text_width(self.window).into())
    }

    fn help_regions(&self, page: Page) -> HelpRegions {
        let lines = self.help_lines(page).len();
        let others = self.words().help_pages().iter().filter(|&&other| other != page);
        let longest = others.map(|&other| self.help_lines(other).len()).fold(lines, usize::max);
        HelpRegions::new(self.window, lines, longest)
    }

    pub(super) fn show(&mut self, topic: Topic) {
        match (self.game().network_refusal(Action::Show(topic)), topic) {
            (Some(refusal), _) => self.status.post(Notice::Refused(refusal)),
            (None, Topic::NewGame) => {
                self.overlay = Some(Overlay::Panel(Panel::new(self.game().setup())));
            }
            (None, Topic::Help) => self.open_help(Page::HowToPlay),
            (None, Topic::Why) => self.open_story(Subject::Why),
            // It is on the screen already.
            (None, Topic::Board) => {}
        }
    }

    pub(super) fn open_help(&mut self, page: Page) {
        self.overlay = Some(Overlay::Help(HelpView { page, lines_above: 0 }));
    }

    pub(super) fn scroll(&mut self, lines: i16) {
        let Some(Overlay::Help(HelpView { page, lines_above })) = self.overlay else { return };
        let most = self.help_regions(page).hidden_lines;
        let lines_above = lines_above.saturating_add_signed(lines).min(most);
        self.overlay = Some(Overlay::Help(HelpView { page, lines_above }));
    }
}

impl HelpView {
    pub fn has_more_below(self, regions: HelpRegions) -> bool {
        self.lines_above < regions.hidden_lines
    }
}

impl Screen<'_> {
    /// The row whose tips can be clicked. The lobby leaves the mouse to the terminal.
    pub fn footer(self) -> Rect {
        match self {
            Self::Help(_, Some(regions)) => regions.footer,
            Self::Panel(_, Some(regions)) => regions.footer,
            Self::Game(_, Some(regions)) => regions.footer,
            Self::Lobby | Self::Help(_, None) | Self::Panel(_, None) | Self::Game(_, None) => {
                Rect::ZERO
            }
        }
    }

    pub fn is_too_small(self) -> bool {
        match self {
            Self::Lobby => false,
            Self::Help(_, regions) => regions.is_none(),
            Self::Panel(_, regions) => regions.is_none(),
            Self::Game(_, regions) => regions.is_none(),
        }
    }
}
