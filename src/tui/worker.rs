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
    /// Set by whichever comes first: the loop to cancel the search, or the search as it answers.
    ended: Arc<AtomicBool>,
}

impl Worker {
    /// Starts or cancels a search to match what `game` asks now.
    pub fn follow(&mut self, game: &Game, sender: &Sender) -> io::Result<()> {
        let question = game.question();
        // After an undo and a redo, a question that has had its answer needs another.
        if question == self.question && !self.ended.load(Ordering::SeqCst) {
            return Ok(());
        }
        self.ended.store(true, Ordering::SeqCst);
        *self = Self { question: question.clone(), ended: Arc::default() };
        let Some(question) = question else { return Ok(()) };
        let pause = if game.setup().has_people() || game.is_over() { Duration::ZERO } else { PACE };
        let ended = Arc::clone(&self.ended);
        spawn(sender, move |sender| {
            thread::sleep(pause);
            let answer = question.answer(&ended);
            if !ended.swap(true, Ordering::SeqCst) {
                let event = Event::Answer(Box::new((question, answer)));
                let _ = sender.send(Message::Event(event, Instant::now()));
            }
        })
    }
}
