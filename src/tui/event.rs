//! What goes into the reducer and what comes out, and the one channel that the loop waits on.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Instant;
use std::{io, iter, thread};

use ratatui::layout::{Position, Size};

use crate::command::{Action, Press, Stage};
use crate::exit::Exit;
use crate::game::{Answer, Question};
use crate::net::{Heard, Outgoing};

/// How many events may wait, and how many are taken between two draws.
const QUEUE: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Wheel(i16),
    Click(Position),
    Resize(Size),
    Answer(Box<(Question, Answer)>),
    Heard(Heard),
    /// The system asks for this, whatever the state.
    Signal(Effect),
}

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
    Home,
    End,
    /// One that means nothing to the game, such as Delete.
    Other,
}

impl Key {
    /// The one key that the table of keys calls so.
    pub fn of(press: Press) -> Option<Self> {
        match press {
            Press::Symbol(symbol) => Some(Self::Char(symbol)),
            Press::Arrows => None,
            Press::Enter => Some(Self::Enter),
            Press::Esc => Some(Self::Esc),
            Press::Tab => Some(Self::Tab),
        }
    }

    pub fn action(self, stage: Stage) -> Option<Action> {
        Action::from_press(self.press()?, stage)
    }

    /// What the table of keys calls it.
    pub fn press(self) -> Option<Press> {
        match self {
            Self::Char(symbol) => Some(Press::symbol(symbol)),
            Self::Arrow(_) => Some(Press::Arrows),
            Self::Enter => Some(Press::Enter),
            Self::Esc => Some(Press::Esc),
            Self::Tab => Some(Press::Tab),
            Self::Ctrl(_)
            | Self::Backspace
            | Self::PageUp
            | Self::PageDown
            | Self::Home
            | Self::End
            | Self::Other => None,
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

/// What an event asks of the loop, beyond a new state.
pub struct Response {
    /// For the other machine.
    pub outgoing: Vec<Outgoing>,
    pub effect: Option<Effect>,
}

/// What is to be done to the terminal or to the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only signals bring some of these"))]
pub enum Effect {
    Exit(Exit),
    Suspend(Stop),
    /// The terminal's modes cannot be trusted.
    Retake,
    /// The window has a new size, or its contents cannot be trusted.
    Repaint,
    Bell,
}

/// Who stops on a suspend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only signals bring some of these"))]
pub enum Stop {
    Process,
    /// What Ctrl-Z stops: a script that launched the game must stop too, or the shell waits on.
    Job,
}

/// An event and its time, or why no more can be read.
type Arrival = io::Result<(Event, Instant)>;

#[derive(Clone)]
pub struct Sender(SyncSender<Arrival>);

pub struct Inbox(Receiver<Arrival>);

pub fn channel() -> (Sender, Inbox) {
    let (sender, receiver) = mpsc::sync_channel(QUEUE);
    (Sender(sender), Inbox(receiver))
}

impl Sender {
    /// Once the loop has ended, nobody is left to miss an event.
    pub fn send(&self, event: Event) {
        let _ = self.0.send(Ok((event, Instant::now())));
    }

    pub fn fail(&self, error: io::Error) {
        let _ = self.0.send(Err(error));
    }

    /// Runs a source of events on its own thread. None is ever joined: a read from a terminal that
    /// has gone may never return.
    pub fn spawn(&self, source: impl FnOnce(Self) + Send + 'static) -> io::Result<()> {
        let sender = self.clone();
        thread::Builder::new().spawn(|| source(sender))?;
        Ok(())
    }
}

impl Inbox {
    /// Blocks for one event, and goes on with those that are queued behind it.
    pub fn wait(&self) -> impl Iterator<Item = Arrival> {
        let first = self.0.recv().unwrap_or_else(|gone| Err(io::Error::other(gone)));
        iter::once(first).chain(self.0.try_iter()).take(QUEUE)
    }
}
