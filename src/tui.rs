//! The full screen, and its loop: wait, update, act, draw.

mod app;
mod event;
mod layout;
mod look;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod worker;

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Context;

pub use terminal::{is_available, needs_winpty};

use crate::exit::Exit;
use crate::game::Question;
use crate::launch::Launch;
use crate::net::{Link, Route, Timing};
use crate::output;
use crate::session::Session;
use crate::text::{Voice, usage};
use app::App;
use event::{Effect, Event, Inbox, Response, Sender};
use look::Look;
use terminal::FullScreen;
use worker::Worker;

/// Plays until a player or a signal ends the game.
pub fn run(session: &mut Session, route: Option<Route>, launch: &Launch) -> anyhow::Result<Exit> {
    let (sender, inbox) = event::channel();
    terminal::watch_signals(&sender).context(usage::CANNOT_WATCH_SIGNALS)?;
    let screen = FullScreen::enter().context(usage::CANNOT_OPEN_THE_SCREEN)?;
    let (mut app, link) =
        (App::new(session.clone(), Look::choose(launch.display)), Link::default());
    let worker = Worker::new(Question::answer, &sender);
    let event_loop = EventLoop { app: &mut app, drawn: None, screen, link: &link, worker };
    let exit = start_sources(sender, &link, route).and_then(move |()| event_loop.run(&inbox));
    if exit.as_ref().is_ok_and(|exit| exit.is_for_good()) {
        link.leave();
    }
    *session = app.session;

    // Also after a failure, so that the position is not lost with the screen.
    let last_words = launch.farewell(session, Voice::Lines).after_the_full_screen();
    let written = last_words.map_or(Ok(()), |words| writeln!(output::stdout(), "{words}"));
    let exit = exit.context(usage::FULL_SCREEN_FAILED)?;
    if exit == Exit::Quit {
        written?;
    }
    Ok(exit)
}

fn start_sources(sender: Sender, link: &Link, route: Option<Route>) -> io::Result<()> {
    sender.spawn(terminal::forward_input)?;
    let Some(route) = route else { return Ok(()) };
    route.open(link, Timing::USUAL, move |heard| sender.send(Event::Heard(heard)))
}

struct EventLoop<'a> {
    app: &'a mut App,
    /// The state that the screen shows, unless it must be painted anew.
    drawn: Option<App>,
    screen: FullScreen,
    link: &'a Link,
    worker: Worker,
}

impl EventLoop<'_> {
    fn run(mut self, inbox: &Inbox) -> io::Result<Exit> {
        self.start_afresh()?;
        loop {
            if self.drawn.as_ref() != Some(self.app) {
                self.draw()?;
            }
            for arrival in inbox.wait() {
                let (event, at) = arrival?;
                let effect = self.update(event, at)?;
                if let Some(exit) = self.act(effect)? {
                    return Ok(exit);
                }
            }
        }
    }

    /// Gives the reducer an event, and brings the other machine and the search into line with it.
    fn update(&mut self, event: Event, at: Instant) -> io::Result<Option<Effect>> {
        let Response { outgoing, effect } = self.app.update(event, at);
        self.link.carry_out(outgoing);
        self.worker.follow(self.app.question(), self.app.pause())?;
        Ok(effect)
    }

    fn act(&mut self, effect: Option<Effect>) -> io::Result<Option<Exit>> {
        match effect {
            None => {}
            Some(Effect::Exit(exit)) => return Ok(Some(exit)),
            Some(Effect::Bell) => self.screen.ring_bell()?,
            Some(Effect::Repaint) => self.start_afresh()?,
            Some(Effect::Suspend(stop)) => {
                self.screen.suspend(stop)?;
                self.start_afresh()?;
            }
            Some(Effect::Retake) => {
                self.screen.take()?;
                self.start_afresh()?;
            }
        }
        Ok(None)
    }

    /// Trusts nothing that is on the screen, nor its size.
    fn start_afresh(&mut self) -> io::Result<()> {
        let window = self.screen.refit()?;
        self.update(Event::Resize(window), Instant::now())?;
        self.drawn = None;
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.screen.set_mouse(self.app.wants_mouse())?;
        self.screen.draw(|frame| view::draw(self.app, frame))?;
        self.drawn = Some(self.app.clone());
        Ok(())
    }
}
