//! The full screen: one channel of messages, the reducer, and a draw when the state has changed.

mod app;
mod buttons;
mod clicks;
mod dialog;
mod grid;
mod help;
mod input;
mod input_box;
mod keys;
mod look;
#[cfg_attr(unix, path = "tui/unix.rs")]
#[cfg_attr(not(unix), path = "tui/windows.rs")]
mod os;
mod panel;
mod panel_regions;
mod regions;
mod sequence;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod worker;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{iter, thread};

use anyhow::Context;

pub use terminal::is_available;

use crate::exit::Exit;
use crate::game::{Answer, Question};
use crate::net::{Link, Route, Traffic};
use crate::output;
use crate::script::DisplayFlags;
use crate::session::Session;
use crate::text::{Voice, Words, usage};
use app::{App, Event};
use look::{Charset, Look};
use terminal::FullScreen;
use worker::Worker;

/// How many messages may wait, and how many are taken between two draws.
const QUEUE: usize = 256;

type Sender = mpsc::SyncSender<Message>;

enum Message {
    Event(Event, Instant),
    Answer(Box<(Question, Answer)>),
    Traffic(Box<Traffic>),
    Effect(Effect),
    Failure(io::Error),
}

/// What an event or a signal asks of the loop, beyond a new state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only signals bring some of these"))]
enum Effect {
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
enum Stop {
    Process,
    /// What Ctrl-Z stops: a script that launched the game must stop too, or the shell waits on.
    Job,
}

/// Plays until a player or a signal ends the game.
pub fn run(
    session: &mut Session,
    route: Option<Route>,
    display: DisplayFlags,
) -> anyhow::Result<Exit> {
    let mut look = Look::from_env();
    if display.ascii {
        look.charset = Charset::Ascii;
    }
    let (sender, messages) = mpsc::sync_channel(QUEUE);
    os::watch(&sender).context(usage::CANNOT_WATCH_SIGNALS)?;
    let screen = FullScreen::enter().context(usage::CANNOT_OPEN_THE_SCREEN)?;
    let mut app = App::new(session.clone(), look);
    let mut link = Link::default();
    let exit = start_sources(&sender, route)
        .and_then(|()| event_loop(&mut app, screen, &mut link, Worker::new(&sender), &messages));
    // After a closed window or a kill, the other side waits for us to come back.
    if matches!(exit, Ok(Exit::Quit | Exit::INTERRUPT)) {
        link.leave();
    }
    *session = app.session;

    // Also after a failure, so that the position is not lost with the screen.
    let written = say_last_words(session, display);
    let exit = exit.context(usage::FULL_SCREEN_FAILED)?;
    if exit == Exit::Quit {
        written?;
    }
    Ok(exit)
}

fn start_sources(sender: &Sender, route: Option<Route>) -> io::Result<()> {
    spawn(sender, input::forward)?;
    let Some(route) = route else { return Ok(()) };
    let sender = sender.clone();
    route.open(move |traffic| _ = sender.send(Message::Traffic(Box::new(traffic))))
}

fn event_loop(
    app: &mut App,
    mut screen: FullScreen,
    link: &mut Link,
    mut worker: Worker,
    messages: &Receiver<Message>,
) -> io::Result<Exit> {
    let mut needs_repaint = true;
    let mut drawn = app.clone();
    loop {
        if needs_repaint {
            app.update(Event::Resize(screen.refit()?), Instant::now());
        }
        if needs_repaint || drawn != *app {
            screen.set_mouse(app.wants_mouse())?;
            screen.draw(|frame| view::draw(app, frame))?;
            drawn = app.clone();
        }
        needs_repaint = false;
        worker.follow(app)?;

        let first = messages.recv().map_err(io::Error::other)?;
        for message in iter::once(first).chain(messages.try_iter()).take(QUEUE) {
            let effect = match message {
                Message::Event(event, at) => app.update(event, at),
                Message::Answer(answered) => {
                    worker.note_answer_to(&answered.0);
                    app.update(Event::Answer(answered), Instant::now())
                }
                Message::Traffic(traffic) => match link.receive(*traffic) {
                    Some(heard) => app.update(Event::Heard(Box::new(heard)), Instant::now()),
                    None => None,
                },
                Message::Effect(effect) => Some(effect),
                Message::Failure(error) => return Err(error),
            };
            link.send(&app.session.take_outgoing());
            match effect {
                None => {}
                Some(Effect::Exit(exit)) => return Ok(exit),
                Some(Effect::Bell) => screen.ring_bell()?,
                Some(Effect::Repaint) => needs_repaint = true,
                Some(Effect::Suspend(stop)) => {
                    screen.suspend(stop)?;
                    needs_repaint = true;
                }
                Some(Effect::Retake) => {
                    screen.take()?;
                    needs_repaint = true;
                }
            }
        }
    }
}

/// What stays on the ordinary screen.
fn say_last_words(session: &Session, display: DisplayFlags) -> io::Result<()> {
    let words = Words::new(&session.game, Voice::Lines);
    let mut lines =
        if session.has_begun { vec![words.board(), words.standing()] } else { Vec::new() };
    lines.extend(words.farewell(session, display));
    lines.iter().try_for_each(|line| writeln!(output::stdout(), "{line}"))
}

/// Runs a source of messages on its own thread. None is ever joined: a read from a terminal that
/// has gone may never return.
fn spawn(sender: &Sender, source: impl FnOnce(Sender) + Send + 'static) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().spawn(|| source(sender))?;
    Ok(())
}
