//! What each key does on each screen.

use std::time::Instant;

use super::dialog::{Dialog, RestOfYes};
use super::editing::Edit;
use super::{App, Overlay, Row, Screen};
use crate::command::{Command, Stage};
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
            _ if RestOfYes::takes(&mut self.rest_of_yes, key, at) => return None,
            _ => {}
        }
        match (self.screen(), self.screen_at_any_size()) {
            // Text in a box that cannot be seen must not stand between a player and the exit.
            (Screen::TooSmall | Screen::Lobby, _) if is_quit(key) => {
                self.obey(Command::Quit);
            }
            (Screen::Lobby, _) => {}
            (_, Screen::Help(_)) => self.press_in_help(key),
            (_, Screen::Panel(_)) => self.press_in_panel(key),
            (_, Screen::Dialog) => self.press_in_dialog(key, at),
            (_, Screen::Why(_)) => self.press_in_why(key, at),
            _ => self.press_in_round(key),
        }
        None
    }

    fn press_in_round(&mut self, key: Key) {
        let is_text = key.press().is_some_and(|press| !self.input.lets_act(press));
        let command = if is_text { None } else { key.command(Stage::Round) };
        if command != Some(Command::Hint) {
            self.dismiss_best_play();
        }
        match (command, key) {
            // The box is kept, since Esc in the panel leaves all as it was.
            (Some(command), Key::Tab) => self.obey(command),
            (Some(command), _) => {
                self.input.clear();
                self.obey(command);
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
        let Some(command) = self.dialog.press(key, at, self.session.game()) else { return };
        if command == Command::NextRound {
            self.rest_of_yes = Some(RestOfYes::after_y(at));
        }
        self.obey(command);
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
                self.dialog = Dialog::shown(at, self.last_move);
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
            Key::Arrow(Arrow::Right) => self.open_help(Page::NineRules),
            Key::PageUp => self.scroll(-PAGE),
            Key::PageDown => self.scroll(PAGE),
            Key::Tab => self.obey(Command::NewGame),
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
    key.command(Stage::Round) == Some(Command::Quit)
}
