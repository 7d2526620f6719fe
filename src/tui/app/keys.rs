//! What each key does on each screen.

use std::time::Instant;

use super::editing::Edit;
use super::{App, Console, Overlay, Row, Screen};
use crate::command::{Action, Command, Stage, Topic};
use crate::exit::Exit;
use crate::session::Phase;
use crate::text::Page;
use crate::tui::event::{Arrow, Effect, Key, Stop};

/// How many lines Page Up and Page Down scroll.
const PAGE: i16 = 6;

impl App {
    pub(super) fn press(&mut self, key: Key, at: Instant) -> Option<Effect> {
        match key {
            Key::Ctrl('c') => return Some(Effect::Exit(Exit::INTERRUPT)),
            Key::Ctrl('z') => return Some(Effect::Suspend(Stop::Job)),
            Key::Ctrl('l') => return Some(Effect::Repaint),
            _ if self.spillover.catches_rest_of_yes(key, at) => return None,
            _ => {}
        }
        match self.screen() {
            // Text in a box that cannot be seen must not stand between a player and the exit.
            screen if screen.is_too_small() && is_quit(key) => self.obey(Command::Quit),
            Screen::Lobby if is_quit(key) => self.obey(Command::Quit),
            Screen::Lobby => {}
            Screen::Help(..) => self.press_in_help(key),
            Screen::Panel(..) => self.press_in_panel(key),
            Screen::Game(Console::Round, _) => self.press_in_round(key),
            Screen::Game(Console::Dialog(_), _) => self.press_in_dialog(key, at),
            Screen::Game(Console::Why(_), _) => self.press_in_why(key, at),
        }
        None
    }

    fn press_in_round(&mut self, key: Key) {
        let is_text = key.press().is_some_and(|press| !self.input.lets_act(press));
        let action = if is_text { None } else { key.action(Stage::Round) };
        if action != Some(Action::Give(Command::Hint)) {
            self.dismiss_best_play();
        }
        match (action, key) {
            // The box is kept, since Esc in the panel leaves all as it was.
            (Some(action), Key::Tab) => self.act(action),
            (Some(action), _) => {
                self.input.clear();
                self.act(action);
            }
            (None, Key::Char(' ')) if self.input.is_from_arrows() => self.submit(),
            (None, Key::Enter) => self.submit(),
            (None, Key::Esc) => self.input.clear(),
            (None, Key::Arrow(arrow)) => self.input.steer(arrow, self.session.game()),
            (None, _) => Edit::of(key).iter().for_each(|edit| self.edit(edit)),
        }
    }

    fn press_in_dialog(&mut self, key: Key, at: Instant) {
        // Once we have said yes, no stray key takes that back.
        if self.session.phase() == Phase::Waiting && !is_quit(key) {
            return;
        }
        if self.spillover.catches_at(&mut self.dialog, key, at, self.session.game()) {
            return;
        }
        let Some(action) = self.dialog.press(key) else { return };
        if action == Action::Give(Command::NextRound) {
            self.spillover.said_yes(at);
        }
        self.act(action);
    }

    /// Only a move, or a second `!`, goes back to the position that is shown.
    fn press_in_why(&mut self, key: Key, at: Instant) {
        let begins_a_move = match key {
            Key::Char(typed) => typed.is_numeric(),
            _ => matches!(key, Key::Arrow(_)),
        };
        match key {
            _ if begins_a_move => {
                self.obey(Command::SeeWhy);
                self.press_in_round(key);
            }
            Key::Esc | Key::Enter => {
                self.dismiss_best_play();
                self.open_dialog(at);
            }
            Key::Char(' ') => {}
            _ => self.press_in_dialog(key, at),
        }
    }

    fn press_in_help(&mut self, key: Key) {
        match key {
            Key::Arrow(Arrow::Up) => self.scroll(-1),
            Key::Arrow(Arrow::Down) => self.scroll(1),
            Key::Arrow(Arrow::Left) => self.open_help(Page::HowToPlay),
            Key::Arrow(Arrow::Right) if self.words().help_pages().contains(&Page::NineRules) => {
                self.open_help(Page::NineRules);
            }
            Key::PageUp => self.scroll(-PAGE),
            Key::PageDown => self.scroll(PAGE),
            Key::Tab => self.show(Topic::NewGame),
            // Someone who has read enough and starts on a move keeps its first number.
            Key::Char(typed) if typed.is_numeric() && !self.session.phase().is_between_rounds() => {
                self.overlay = None;
                self.edit(&Edit::Insert(typed.into()));
            }
            Key::Char(_) | Key::Enter | Key::Esc => self.overlay = None,
            _ => {}
        }
    }

    fn press_in_panel(&mut self, key: Key) {
        let Some(Overlay::Panel(panel)) = &mut self.overlay else { return };
        match (key, panel.row) {
            (Key::Enter, _) => self.start_draft(),
            (Key::Esc, _) => self.overlay = None,
            (Key::Arrow(arrow), _) => panel.steer(arrow),
            (Key::Tab, _) => panel.steer(Arrow::Down),
            (_, Row::Player(_)) => Edit::of(key).iter().for_each(|edit| panel.edit(edit)),
            _ if is_quit(key) => self.obey(Command::Quit),
            _ => {}
        }
    }
}

fn is_quit(key: Key) -> bool {
    key.action(Stage::Round) == Some(Action::QUIT)
}
