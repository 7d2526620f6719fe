//! The keys that work right now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::command::Command;
use crate::engine::Hint;
use crate::session::Phase;
use crate::text::screen::tip::{self, Tip};
use crate::tui::app::{App, Screen};

pub struct Footer<'a>(pub &'a App);

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let tips = tips(self.0, area.width);
        // A narrow window drops the least needed.
        for dropped in 0..tips.len() {
            let line = line(&tips[dropped..]);
            if line.width() <= area.width.into() {
                return line.centered().render(area, buffer);
            }
        }
    }
}

/// The least needed first.
fn tips(app: &App, width: u16) -> Vec<Tip> {
    let (game, phase, is_fresh) = (app.game(), app.session.phase(), app.input.is_fresh());
    // After other text, a symbol is text.
    let takes = |command| is_fresh && game.allows(command);
    let new_game = (if width < 40 { tip::NEW } else { tip::NEW_GAME }, !game.is_networked());
    let has_best_play = game.hint().is_some_and(Hint::has_best_play);
    let tips_and_whether_they_work: &[(Tip, bool)] = match app.screen() {
        Screen::TooSmall => &[],
        Screen::Lobby => &[(tip::GIVE_UP, true)],
        Screen::Help { .. } => {
            &[(tip::QUIT, true), (tip::SCROLL, app.help().1.hidden_lines > 0), (tip::CLOSE, true)]
        }
        Screen::Panel(_) => &[(tip::CHOOSE_ROW, true), (tip::CHANGE, true)],
        Screen::Dialog if phase == Phase::Waiting => &[(tip::LEAVE, true)],
        Screen::Dialog => &[
            (tip::HELP, true),
            (tip::UNDO, takes(Command::Undo)),
            (tip::RETRY, game.offers_retry()),
            new_game,
        ],
        Screen::Round => &[
            (tip::CHOOSE, phase == Phase::OurMove),
            (tip::UNDO, takes(Command::Undo)),
            (tip::REDO, takes(Command::Redo)),
            (tip::HINT, takes(Command::Hint) && !has_best_play),
            (tip::DRAW, takes(Command::PlayOut)),
            new_game,
            (tip::BEST_PLAY, takes(Command::Hint) && has_best_play),
            (tip::PLAY, phase == Phase::OurMove && !app.input.text().is_empty()),
            (tip::CLEAR, !is_fresh),
            (tip::HELP, is_fresh),
            (tip::GIVE_UP, is_fresh),
        ],
    };
    tips_and_whether_they_work.iter().filter(|&&(_, works)| works).map(|&(tip, _)| tip).collect()
}

fn line(tips: &[Tip]) -> Line<'static> {
    let mut line = Line::default();
    for &(key, effect) in tips {
        if !line.spans.is_empty() {
            line.push_span("  ");
        }
        line.extend([key.bold(), " ".into(), effect.into()]);
    }
    line
}
