//! The thread that answers the game's question, so that the screen never waits for a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::app::Event;
use super::{Message, Sender, spawn};
use crate::game::{Game, Question};

/// The pause before each move when two computers play, so that they can be watched.
const PACE: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Worker {
    question: Option<Question>,
    cancel: Arc<AtomicBool>,
}

impl Worker {
    /// Starts or cancels a search to match what `game` asks now.
    pub fn follow(&mut self, game: &Game, sender: &Sender) -> io::Result<()> {
        let question = game.question();
        if question == self.question {
            return Ok(());
        }
        self.cancel.store(true, Ordering::SeqCst);
        *self = Self { question: question.clone(), cancel: Arc::default() };
        let Some(question) = question else { return Ok(()) };
        let pause = if game.setup().has_people() || game.is_over() { Duration::ZERO } else { PACE };
        let cancel = Arc::clone(&self.cancel);
        spawn(sender, move |sender| {
            thread::sleep(pause);
            let answer = question.answer(&cancel);
            if !cancel.load(Ordering::SeqCst) {
                let _ = sender.send(Message::Event(
                    Event::Answer(Box::new((question, answer))),
                    Instant::now(),
                ));
            }
        })
    }
}
