//! What each key means on each screen. The reducer and the footer both ask here.

use super::app::{App, Screen};
use crate::command::{Command, Request};
use crate::game::Controller;

/// How many lines Page Up and Page Down scroll.
const PAGE: i16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Backspace,
    Esc,
    Arrow(Arrow),
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Request(Request),
    Type(char),
    Erase,
    EraseWord,
    ClearBox,
    Steer(Arrow),
    Submit,
    /// Exits, unless it is a bounce of the key that ended the round.
    Decline,
    Scroll(i16),
    CloseHelp,
    Interrupt,
    Suspend,
    Repaint,
}

pub fn action(app: &App, key: Key) -> Option<Action> {
    match key {
        Key::Ctrl('c') => Some(Action::Interrupt),
        Key::Ctrl('z') => Some(Action::Suspend),
        Key::Ctrl('l') => Some(Action::Repaint),
        _ => action_on(app.screen(), app, key),
    }
}

fn action_on(screen: Screen, app: &App, key: Key) -> Option<Action> {
    match screen {
        // Text in a box that cannot be seen must not stand between a player and the exit.
        Screen::TooSmall | Screen::Help(_) if is_quit(key) => Some(Action::Request(Request::Quit)),
        Screen::TooSmall => action_on(app.screen_at_any_size(), app, key),
        Screen::Help(_) => in_help(app, key),
        Screen::Round => in_round(app, key),
        Screen::Dialog => in_dialog(key),
    }
}

fn is_quit(key: Key) -> bool {
    matches!(key, Key::Char(symbol) if Request::from_symbol(symbol) == Some(Request::Quit))
}

fn in_round(app: &App, key: Key) -> Option<Action> {
    match key {
        Key::Char(' ') if app.input.is_from_arrows() => Some(Action::Submit),
        Key::Char(typed) => match Request::from_symbol(typed) {
            Some(request) if app.input.is_fresh() => Some(Action::Request(request)),
            _ => Some(Action::Type(typed)),
        },
        Key::Enter => Some(Action::Submit),
        Key::Backspace => Some(Action::Erase),
        Key::Ctrl('w') => Some(Action::EraseWord),
        Key::Esc | Key::Ctrl('u') => Some(Action::ClearBox),
        Key::Arrow(arrow) => Some(Action::Steer(arrow)),
        _ => None,
    }
}

fn in_dialog(key: Key) -> Option<Action> {
    match key {
        Key::Char(typed) => Some(Action::Request(Request::from_reply_key(typed))),
        Key::Enter => Some(Action::Decline),
        Key::Esc => Some(Action::Request(Request::Quit)),
        _ => None,
    }
}

fn in_help(app: &App, key: Key) -> Option<Action> {
    match key {
        Key::Arrow(Arrow::Up) => Some(Action::Scroll(-1)),
        Key::Arrow(Arrow::Down) => Some(Action::Scroll(1)),
        Key::PageUp => Some(Action::Scroll(-PAGE)),
        Key::PageDown => Some(Action::Scroll(PAGE)),
        // Someone who has read enough and starts on a move keeps its first number.
        Key::Char(typed) if typed.is_numeric() && !app.game.is_over() => Some(Action::Type(typed)),
        Key::Char(_) | Key::Enter | Key::Esc => Some(Action::CloseHelp),
        _ => None,
    }
}

/// A key that the footer names, and a word for what it does.
pub type Tip = (Key, &'static str);

const ARROWS: Key = Key::Arrow(Arrow::Down);

/// The keys that would do something useful now, the least needed first.
pub fn tips(app: &App) -> Vec<Tip> {
    let candidates: &[Tip] = match app.screen() {
        Screen::TooSmall => &[],
        Screen::Help(_) => &[(Key::Char('q'), "quit"), (ARROWS, "scroll"), (Key::Esc, "close")],
        Screen::Dialog => &[
            (Key::Char('?'), "help"),
            (Key::Char('<'), "undo"),
            (Key::Char('y'), "again"),
            (Key::Char('n'), "exit"),
        ],
        Screen::Round => &[
            (ARROWS, "choose"),
            (Key::Enter, "play"),
            (Key::Esc, "clear"),
            (Key::Char('<'), "undo"),
            (Key::Char('>'), "redo"),
            (Key::Char('!'), "hint"),
            (Key::Char('?'), "help"),
            (Key::Char('q'), "give up"),
        ],
    };
    let works = |&(key, _): &Tip| action(app, key).is_some_and(|action| is_useful(app, action));
    candidates.iter().copied().filter(works).collect()
}

fn is_useful(app: &App, action: Action) -> bool {
    let permits = |command: Command| app.game.permit(Controller::Keyboard, command).is_ok();
    let our_turn = app.game.to_move() == Some(Controller::Keyboard);
    match action {
        Action::Request(Request::Command(command)) => permits(command),
        Action::Type(_) => false,
        Action::Steer(_) => our_turn,
        Action::Submit => our_turn && !app.input.text().is_empty(),
        Action::ClearBox => !app.input.is_fresh(),
        Action::Scroll(_) => matches!(app.screen(), Screen::Help(help) if help.scrolls()),
        _ => true,
    }
}
