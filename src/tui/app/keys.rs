//! What a key or a paste means on each screen.

use super::editing::Edit;
use super::panel::PanelEdit;
use super::story::Destination;
use super::{App, Console, FormRow, HelpView, Intent, Panel, Screen, Subject};
use crate::command::{self, Action, Command, Stage};
use crate::engine::Step;
use crate::session::Phase;
use crate::text::Page;
use crate::tui::event::{Arrow, Key};
use crate::tui::layout::HelpRegions;

/// How many lines Page Up and Page Down scroll.
const PAGE: i16 = 6;

impl App {
    pub(super) fn intent_of(&self, key: Key, screen: Screen) -> Option<Intent> {
        match screen {
            Screen::Help(_, None) | Screen::Panel(_, None) | Screen::Game(_, None) => {
                self.in_too_small_a_window(key)
            }
            Screen::Lobby => only_quit(key),
            Screen::Help(view, Some(regions)) => self.in_help(key, view, regions),
            Screen::Panel(panel, _) => in_panel(key, panel),
            Screen::Game(Console::Round, _) => self.in_round(key),
            // Once we have said yes, no stray key takes that back.
            Screen::Game(Console::Dialog(_), _) if self.session.phase() == Phase::Waiting => {
                only_quit(key)
            }
            Screen::Game(Console::Dialog(_), _) => self.dialog.intent_of(key, self.game()),
            Screen::Game(Console::Story(subject, step), _) => self.in_story(key, subject, step),
        }
    }

    pub(super) fn intent_of_paste(&self, text: String) -> Option<Intent> {
        match self.screen() {
            screen if screen.is_too_small() => None,
            Screen::Panel(..) => Some(Intent::EditPanel(PanelEdit::Name(Edit::Insert(text)))),
            Screen::Game(Console::Round, _) => Some(Intent::Edit(Edit::Insert(text))),
            Screen::Game(Console::Story(..), _) => self.begin_move(text),
            Screen::Game(Console::Dialog(_), _) | Screen::Lobby | Screen::Help(..) => None,
        }
    }

    /// Only what the notice names acts, since nobody would see what any other key did.
    fn in_too_small_a_window(&self, key: Key) -> Option<Intent> {
        match key {
            Key::Tab if self.offers_a_smaller_board() => Some(Intent::Act(Action::NEW_GAME)),
            _ => only_quit(key),
        }
    }

    fn in_round(&self, key: Key) -> Option<Intent> {
        let is_text = key.press().is_some_and(|press| !self.input.lets_act(press));
        match (key, key.action(Stage::Round)) {
            (_, Some(action)) if !is_text => Some(Intent::Act(action)),
            (Key::Char(' '), _) if self.input.is_from_arrows() => Some(Intent::Submit),
            (Key::Enter, _) => Some(Intent::Submit),
            (Key::Esc, _) => Some(Intent::Edit(Edit::Clear)),
            (Key::Arrow(arrow), _) => Some(Intent::Aim(arrow)),
            _ => Edit::of(key).map(Intent::Edit),
        }
    }

    /// Unlike in the dialog, a stray letter does nothing.
    fn in_story(&self, key: Key, subject: Subject, step: Option<Step>) -> Option<Intent> {
        let go_to = |destination: Destination| {
            destination.index_from(step?).map(|_| Intent::GoTo(destination))
        };
        let stage = if subject == Subject::Why { Stage::Offer } else { Stage::Round };
        match (key, key.action(stage)) {
            (Key::Arrow(Arrow::Right) | Key::Enter | Key::Char(' '), _) => go_to(Destination::Next),
            (Key::Arrow(Arrow::Left), _) => go_to(Destination::Previous),
            (Key::Home, _) => go_to(Destination::First),
            (Key::End, _) => go_to(Destination::Last),
            (Key::Esc, _) | (_, Some(Action::Give(Command::Hint))) => Some(Intent::Close),
            (Key::Char(typed), None) => self.begin_move(typed.into()),
            (_, Some(action @ (Action::QUIT | Action::HELP | Action::NEXT_ROUND))) => {
                Some(Intent::Act(action))
            }
            // The rest would change a round that the player has yet to be shown.
            _ if step.is_none() => None,
            (_, Some(Action::SEE_WHY)) => Some(Intent::Act(Action::Give(Command::Retry))),
            (_, action) => action.filter(|&action| self.allows(action)).map(Intent::Act),
        }
    }

    /// If `text` starts as a move does, and there is a round to go back to.
    fn begin_move(&self, text: String) -> Option<Intent> {
        let has_a_round = !self.game().is_over() || self.game().allows(Command::Retry);
        if has_a_round && command::starts_a_move(&text) {
            Some(Intent::BeginMove(text))
        } else {
            None
        }
    }

    fn in_help(&self, key: Key, view: HelpView, regions: HelpRegions) -> Option<Intent> {
        match key {
            Key::Arrow(Arrow::Up) => Some(Intent::Scroll(-1)),
            Key::Arrow(Arrow::Down) if view.has_more_below(regions) => Some(Intent::Scroll(1)),
            Key::Arrow(Arrow::Left) => Some(Intent::Open(Page::HowToPlay)),
            Key::Arrow(Arrow::Right) if self.words().has_nine_rules() => {
                Some(Intent::Open(Page::NineRules))
            }
            Key::PageUp => Some(Intent::Scroll(-PAGE)),
            Key::PageDown => Some(Intent::Scroll(PAGE)),
            Key::Tab => Some(Intent::Act(Action::NEW_GAME)),
            // Someone who has read enough and starts on a move keeps its first number.
            Key::Char(typed) if !self.game().is_over() => {
                self.begin_move(typed.into()).or(Some(Intent::Close))
            }
            Key::Char(_) | Key::Enter | Key::Esc => Some(Intent::Close),
            _ => None,
        }
    }
}

fn in_panel(key: Key, panel: &Panel) -> Option<Intent> {
    match (key, panel.row) {
        (Key::Enter, _) => Some(Intent::StartDraft),
        (Key::Esc, _) => Some(Intent::Close),
        (Key::Arrow(arrow), _) => Some(Intent::EditPanel(PanelEdit::Steer(arrow))),
        (Key::Tab, _) => Some(Intent::EditPanel(PanelEdit::Steer(Arrow::Down))),
        (_, FormRow::Player(_)) => Some(Intent::EditPanel(PanelEdit::Name(Edit::of(key)?))),
        _ => only_quit(key),
    }
}

fn only_quit(key: Key) -> Option<Intent> {
    key.action(Stage::Round).filter(|&action| action == Action::QUIT).map(Intent::Act)
}
