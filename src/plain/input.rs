//! What line mode waits for. It reads its lines itself, with no thread, unless something else can
//! come while a player thinks, such as the other machine. Then all comes on one channel.

use std::io::{self, BufReader, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::keyboard::{CAN_BE_INTERRUPTED, Keyboard};
use super::reader::{Line, LineReader};
use crate::net::{Heard, Link, Route, Timing};

/// How many arrivals may wait before the other side is made to.
const QUEUE: usize = 64;

pub enum Arrival {
    Line(Line),
    /// The end of input, or Ctrl-C.
    End,
    Heard(Heard),
}

pub enum Input {
    Direct(LineReader<BufReader<Keyboard>>),
    Threaded {
        arrivals: Receiver<io::Result<Arrival>>,
        /// A line is read only on request, so a piped script is not used up ahead of its turns.
        requests: Sender<()>,
        is_reading: bool,
    },
}

impl Input {
    /// `interrupts` becomes readable at Ctrl-C.
    pub fn new(
        interrupts: Option<io::PipeReader>,
        link: &Link,
        route: Option<Route>,
    ) -> io::Result<Self> {
        if route.is_none() && (interrupts.is_none() || CAN_BE_INTERRUPTED) {
            return Ok(Self::Direct(lines_until(interrupts)));
        }
        let (sender, arrivals) = mpsc::sync_channel(QUEUE);
        if let Some(mut interrupts) = interrupts {
            let sender = sender.clone();
            thread::Builder::new().spawn(move || {
                let _ = sender.send(interrupts.read_exact(&mut [0]).map(|()| Arrival::End));
            })?;
        }
        let (requests, requested) = mpsc::channel();
        let typed = sender.clone();
        thread::Builder::new().spawn(move || {
            let mut lines = lines_until(None);
            for () in requested {
                let _ = typed.send(read(&mut lines));
            }
        })?;
        if let Some(route) = route {
            link.open(route, Timing::USUAL, move |heard| {
                _ = sender.send(Ok(Arrival::Heard(heard)))
            })?;
        }
        Ok(Self::Threaded { arrivals, requests, is_reading: false })
    }

    /// Has the next line read, unless that is under way.
    pub fn request_line(&mut self) {
        if let Self::Threaded { requests, is_reading, .. } = self
            && !*is_reading
        {
            *is_reading = requests.send(()).is_ok();
        }
    }

    pub fn wait(&mut self) -> io::Result<Arrival> {
        match self {
            Self::Direct(lines) => read(lines),
            Self::Threaded { arrivals, is_reading, .. } => {
                let arrival = arrivals.recv().map_err(io::Error::other)??;
                if matches!(arrival, Arrival::Line(_)) {
                    *is_reading = false;
                }
                Ok(arrival)
            }
        }
    }
}

fn lines_until(interrupts: Option<io::PipeReader>) -> LineReader<BufReader<Keyboard>> {
    LineReader::new(BufReader::new(Keyboard { interrupts }))
}

fn read(lines: &mut LineReader<BufReader<Keyboard>>) -> io::Result<Arrival> {
    Ok(lines.read()?.map_or(Arrival::End, Arrival::Line))
}
