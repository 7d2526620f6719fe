//! What each key means on each screen. The reducer, the footer and the buttons all ask here.

use std::fmt;

use super::app::{App, Screen};
use super::panel::{Panel, Row};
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
    Tab,
    Arrow(Arrow),
    PageUp,
    PageDown,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(symbol) => write!(f, "{symbol}"),
            Self::Arrow(_) => write!(f, "Arrows"),
            named => write!(f, "{named:?}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

/// A change to the input box, or to a name in the panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(String),
    Erase,
    EraseWord,
    Clear,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Request(Request),
    Edit(Edit),
    Steer(Arrow),
    Submit,
    /// Exits, unless it is a bounce of the key that ended the round.
    Decline,
    Scroll(i16),
    OpenPanel,
    ClickRow(Row, Option<Arrow>),
    StartDraft,
    CloseOverlay,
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
        Screen::TooSmall | Screen::Lobby | Screen::Help(_) if is_quit(key) => {
            Some(Action::Request(Request::Quit))
        }
        Screen::TooSmall => action_on(app.screen_at_any_size(), app, key),
        Screen::Lobby => None,
        Screen::Help(_) => in_help(app, key),
        Screen::Panel(panel) => in_panel(panel, key),
        Screen::Round => in_round(app, key),
        // Once we have said yes, no stray key takes that back.
        Screen::Dialog if !app.session.awaits_keyboard() && !is_quit(key) => None,
        Screen::Dialog => in_dialog(key),
    }
}

fn is_quit(key: Key) -> bool {
    matches!(key, Key::Char(symbol) if Request::from_symbol(symbol) == Some(Request::Quit))
}

fn in_round(app: &App, key: Key) -> Option<Action> {
    match key {
        Key::Char(' ') if app.input.is_from_arrows() => Some(Action::Submit),
        Key::Char(typed) if app.input.is_fresh() => {
            Request::from_symbol(typed).map(Action::Request).or_else(|| in_text(key))
        }
        Key::Enter => Some(Action::Submit),
        Key::Esc => Some(Action::Edit(Edit::Clear)),
        Key::Tab => Some(Action::OpenPanel),
        Key::Arrow(arrow) => Some(Action::Steer(arrow)),
        _ => in_text(key),
    }
}

fn in_text(key: Key) -> Option<Action> {
    match key {
        Key::Char(typed) => Some(Action::Edit(Edit::Insert(typed.into()))),
        Key::Backspace => Some(Action::Edit(Edit::Erase)),
        Key::Ctrl('w') => Some(Action::Edit(Edit::EraseWord)),
        Key::Ctrl('u') => Some(Action::Edit(Edit::Clear)),
        _ => None,
    }
}

fn in_dialog(key: Key) -> Option<Action> {
    match key {
        Key::Char(typed) => Some(Action::Request(Request::from_reply_key(typed))),
        Key::Enter => Some(Action::Decline),
        Key::Esc => Some(Action::Request(Request::Quit)),
        Key::Tab => Some(Action::OpenPanel),
        _ => None,
    }
}

fn in_help(app: &App, key: Key) -> Option<Action> {
    match key {
        Key::Arrow(Arrow::Up) => Some(Action::Scroll(-1)),
        Key::Arrow(Arrow::Down) => Some(Action::Scroll(1)),
        Key::PageUp => Some(Action::Scroll(-PAGE)),
        Key::PageDown => Some(Action::Scroll(PAGE)),
        Key::Tab => Some(Action::OpenPanel),
        // Someone who has read enough and starts on a move keeps its first number.
        Key::Char(typed) if typed.is_numeric() && !app.game().is_over() => in_text(key),
        Key::Char(_) | Key::Enter | Key::Esc => Some(Action::CloseOverlay),
        _ => None,
    }
}

fn in_panel(panel: &Panel, key: Key) -> Option<Action> {
    match key {
        Key::Enter => Some(Action::StartDraft),
        Key::Esc => Some(Action::CloseOverlay),
        Key::Arrow(arrow) => Some(Action::Steer(arrow)),
        Key::Tab => Some(Action::Steer(Arrow::Down)),
        _ if matches!(panel.row, Row::Player(_)) => in_text(key),
        _ if is_quit(key) => Some(Action::Request(Request::Quit)),
        _ => None,
    }
}

/// A key that the footer or a button names, and a word for what it does.
pub type Tip = (Key, &'static str);

const ARROWS: Key = Key::Arrow(Arrow::Down);

/// The keys for a footer of this width, the least needed first.
pub fn tips(app: &App, width: u16) -> Vec<Tip> {
    let new_game = (Key::Tab, if width < 40 { "new" } else { "new game" });
    let candidates: &[Tip] = match app.screen() {
        Screen::TooSmall => &[],
        Screen::Lobby => &[(Key::Char('q'), "give up")],
        Screen::Dialog if !app.session.awaits_keyboard() => &[(Key::Char('q'), "leave")],
        Screen::Help(_) => &[(Key::Char('q'), "quit"), (ARROWS, "scroll"), (Key::Esc, "close")],
        Screen::Panel(_) => &[(ARROWS, "choose a row and change it")],
        Screen::Dialog => &[
            (Key::Char('?'), "help"),
            (Key::Char('<'), "undo"),
            (Key::Char('!'), "retry"),
            new_game,
            (Key::Char('y'), "again"),
            (Key::Char('n'), "exit"),
        ],
        Screen::Round => &[
            (ARROWS, "choose"),
            (Key::Char('<'), "undo"),
            (Key::Char('>'), "redo"),
            (Key::Char('!'), "hint"),
            (Key::Char('='), "draw"),
            new_game,
            (Key::Enter, "play"),
            (Key::Esc, "clear"),
            (Key::Char('?'), "help"),
            (Key::Char('q'), "give up"),
        ],
    };
    that_work(app, candidates)
}

/// Those of `tips` whose keys would do something useful now.
pub fn that_work(app: &App, tips: &[Tip]) -> Vec<Tip> {
    let works = |&(key, _): &Tip| action(app, key).is_some_and(|action| is_useful(app, &action));
    tips.iter().copied().filter(works).collect()
}

fn is_useful(app: &App, action: &Action) -> bool {
    let permits = |command: Command| app.game().permit(Controller::Keyboard, command).is_ok();
    let our_turn = app.is_our_move();
    match (action, app.screen()) {
        (Action::Request(Request::Command(Command::Retry)), _)
            if app.game().mistake().is_none() =>
        {
            false
        }
        (&Action::Request(Request::Command(command)), _) => permits(command),
        (Action::Edit(Edit::Clear), _) => !app.input.is_fresh(),
        (Action::Edit(_), _) => false,
        (Action::OpenPanel, _) => app.session.is_local(),
        (Action::Steer(_), Screen::Round) => our_turn,
        (Action::Submit, _) => our_turn && !app.input.text().is_empty(),
        (Action::Scroll(_), Screen::Help(help)) => help.scrolls(),
        _ => true,
    }
}
