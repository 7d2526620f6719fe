//! Which screen this is: the one answer, for keys, clicks and the view.

use ratatui::layout::Size;

use super::{App, Panel};
use crate::command::{Action, Refusal, Topic};
use crate::engine::Mistake;
use crate::game::{Game, Notice};
use crate::rules::Outcome;
use crate::session::Presence;
use crate::text::{self, HelpLine, Page, network};
use crate::tui::layout::{HelpRegions, PanelRegions, Regions};

/// Each has its regions, unless the window is too small for it. Keys act on it even then. No match
/// on it has a wildcard arm, so the compiler finds each place that must deal with a new one.
#[derive(Clone, Copy)]
pub enum Screen<'a> {
    /// The other player has yet to come, or is lost and the window has room only to say so.
    Lobby,
    Help(HelpView, Option<HelpRegions>),
    Panel(&'a Panel, Option<PanelRegions>),
    Game(Console, Option<Regions>),
}

/// What stands beside the board, or below it.
#[derive(Clone, Copy)]
pub enum Console {
    /// The status line and the input box.
    Round,
    Dialog(Outcome),
    /// The loser looks at the move that lost.
    Why(Mistake),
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
        match (self.session.presence, regions, &self.overlay) {
            (Presence::Awaited, ..) | (Presence::Lost, None, _) => Screen::Lobby,
            (.., Some(Overlay::Panel(panel))) => {
                Screen::Panel(panel, PanelRegions::new(self.window))
            }
            // Help asks for as much room as the game.
            (.., &Some(Overlay::Help(view))) => {
                Screen::Help(view, regions.map(|_| self.help_regions(view.page)))
            }
            (.., None) => Screen::Game(Console::of(self.game()), regions),
        }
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
        HelpRegions::new(self.window, self.help_lines(page).len())
    }

    pub(super) fn show(&mut self, topic: Topic) {
        match (self.refusal_to_show(topic), topic) {
            (Some(refusal), _) => self.status.post(Notice::Refused(refusal)),
            (None, Topic::NewGame) => {
                self.overlay = Some(Overlay::Panel(Panel::new(self.game().setup())));
            }
            (None, Topic::Help) => self.open_help(Page::HowToPlay),
            // It is on the screen already.
            (None, Topic::Board) => {}
        }
    }

    pub(super) fn refusal_to_show(&self, topic: Topic) -> Option<Refusal> {
        if self.game().is_networked() { Action::Show(topic).network_refusal() } else { None }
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
    pub fn is_too_small(self) -> bool {
        match self {
            Self::Lobby => false,
            Self::Help(_, regions) => regions.is_none(),
            Self::Panel(_, regions) => regions.is_none(),
            Self::Game(_, regions) => regions.is_none(),
        }
    }
}

impl Console {
    fn of(game: &Game) -> Self {
        match (game.position().outcome(), game.mistake()) {
            (None, _) => Self::Round,
            (Some(_), Some(mistake)) if game.is_seeing_why() => Self::Why(mistake),
            (Some(outcome), _) => Self::Dialog(outcome),
        }
    }

    /// The move that lost, while the board has gone back to it: to see why, or to try again.
    pub fn mistake(self, game: &Game) -> Option<Mistake> {
        match self {
            Self::Round | Self::Why(_) => game.mistake(),
            Self::Dialog(_) => None,
        }
    }
}
