//! The keys that work right now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::command::Command;
use crate::engine::Hint;
use crate::game::Notice;
use crate::session::Phase;
use crate::text::Page;
use crate::text::screen::tip::{self, Tip};
use crate::tui::app::{App, HelpView, Screen};

pub struct Footer<'a>(pub &'a App);

/// A narrow window drops its tips in this order.
const LEAST_NEEDED_FIRST: [Tip; 16] = [
    tip::CHOOSE,
    tip::CHOOSE_ROW,
    tip::SCROLL,
    tip::UNDO,
    tip::REDO,
    tip::HINT,
    tip::DRAW,
    tip::NEW_GAME,
    tip::NEW,
    tip::COMPUTER,
    tip::BEST_PLAY,
    tip::PLAY,
    tip::CLEAR,
    tip::HELP,
    tip::LEAVE,
    tip::AGAIN,
];

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut tips = tips(self.0, area.width);
        for dropped in LEAST_NEEDED_FIRST {
            if line(&tips).width() > area.width.into() {
                tips.retain(|&tip| tip != dropped);
            }
        }
        line(&tips).centered().render(area, buffer);
    }
}

/// They come in one order on every screen.
fn tips(app: &App, width: u16) -> Vec<Tip> {
    let (game, phase, is_fresh) = (app.game(), app.session.phase(), app.input.is_fresh());
    // After other text, a symbol is text.
    let takes = |command| is_fresh && game.allows(command);
    let new_game = if width < 40 {
        tip::NEW
    } else if app.status.notice == Notice::Welcome && !game.setup().has_a_computer() {
        tip::COMPUTER
    } else {
        tip::NEW_GAME
    };
    let new_game = (new_game, !game.is_networked());
    let has_best_play = game.hint().is_some_and(Hint::has_best_play) && game.best_play().is_none();
    let tips_and_whether_they_work: &[(Tip, bool)] = match app.screen() {
        Screen::TooSmall => &[],
        Screen::Lobby => &[(tip::GIVE_UP, true)],
        Screen::Help(HelpView { page, lines_above }) => &[
            (tip::SCROLL, app.help(page).1.hidden_lines > lines_above),
            (tip::FIRST_PAGE, page == Page::NineRules),
            (tip::NINE_RULES, page == Page::HowToPlay && app.words().help_pages().len() > 1),
            (tip::CLOSE, true),
        ],
        Screen::Why(_) => {
            &[(tip::BACK, true), (tip::TRY_AGAIN, true), (tip::AGAIN, true), (tip::LEAVE, true)]
        }
        Screen::Panel(_) => &[(tip::CHOOSE_ROW, true), (tip::CHANGE, true)],
        Screen::Dialog if phase == Phase::Waiting => &[(tip::LEAVE, true)],
        Screen::Dialog => &[
            (tip::UNDO, takes(Command::Undo)),
            (tip::RETRY, game.mistake().is_some() && takes(Command::SeeWhy)),
            new_game,
            (tip::HELP, true),
        ],
        Screen::Round => &[
            (tip::CHOOSE, phase == Phase::OurMove),
            (tip::PLAY, phase == Phase::OurMove && !app.input.text().is_empty()),
            (tip::CLEAR, !is_fresh),
            (tip::UNDO, takes(Command::Undo)),
            (tip::REDO, takes(Command::Redo)),
            (if has_best_play { tip::BEST_PLAY } else { tip::HINT }, takes(Command::Hint)),
            (tip::DRAW, takes(Command::PlayOut)),
            new_game,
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
