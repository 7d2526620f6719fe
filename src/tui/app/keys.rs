//! What each key does on each screen.

use std::time::Instant;

use super::editing::Edit;
use super::{App, Console, Overlay, Row, Screen};
use crate::command::{Action, Command, Stage, Topic};
use crate::engine::Step;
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
        if self.overlay.is_some() && matches!(key, Key::Enter | Key::Char(' ')) {
            self.spillover.overlay_tapped(at);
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
            Screen::Game(Console::Step(step), _) => match turn_to(step, key) {
                Some(index) => self.step = Some(index),
                None if step.story.mistake.is_some() => self.press_in_why(key, at),
                None => self.press_in_best_play(key),
            },
        }
        None
    }

    fn press_in_round(&mut self, key: Key) {
        let is_text = key.press().is_some_and(|press| !self.input.lets_act(press));
        let action = if is_text { None } else { key.action(Stage::Round) };
        if action != Some(Action::Give(Command::Hint)) {
            self.go_on();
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
        let Some(action) = self.dialog.press(key, self.last_choice()) else { return };
        if action == Action::Give(Command::NextRound) {
            self.spillover.said_yes(at);
        }
        self.act(action);
    }

    /// Only a move, or a second `!`, tries again. Unlike in the dialog, a stray letter does nothing.
    fn press_in_why(&mut self, key: Key, at: Instant) {
        match (key, key.action(Stage::Offer)) {
            (Key::Esc, _) => self.step = None,
            (Key::Char(typed), _) if typed.is_numeric() => {
                self.obey(Command::Retry);
                self.press_in_round(key);
            }
            (_, Some(Action::Show(Topic::Why))) => self.obey(Command::Retry),
            (_, Some(_)) => self.press_in_dialog(key, at),
            (_, None) => {}
        }
    }

    fn press_in_best_play(&mut self, key: Key) {
        if let Key::Char(_) | Key::Esc | Key::Tab = key {
            self.press_in_round(key);
        }
    }

    fn press_in_help(&mut self, key: Key) {
        match key {
            Key::Arrow(Arrow::Up) => self.scroll(-1),
            Key::Arrow(Arrow::Down) => self.scroll(1),
            Key::Arrow(Arrow::Left) => self.open_help(Page::HowToPlay),
            Key::Arrow(Arrow::Right) if self.words().has_nine_rules() => {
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

/// The step that `key` leads to from this one, if it is a key for that.
fn turn_to(step: Step, key: Key) -> Option<usize> {
    let last = step.story.moves.len() - 1;
    match key {
        Key::Arrow(Arrow::Right) | Key::Enter | Key::Char(' ') => Some(last.min(step.index + 1)),
        Key::Arrow(Arrow::Left) => Some(step.index.saturating_sub(1)),
        Key::Home => Some(0),
        Key::End => Some(last),
        _ => None,
    }
}

fn is_quit(key: Key) -> bool {
    key.action(Stage::Round) == Some(Action::QUIT)
}
