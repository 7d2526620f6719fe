//! The keys that work right now, in the order of their table.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::command::{Action, Binding, Command, KEYS, Stage};
use crate::engine::Hint;
use crate::game::Notice;
use crate::session::Phase;
use crate::text::Page;
use crate::text::screen::tip;
use crate::tui::app::{App, HelpView, Screen};

pub struct Footer<'a>(pub &'a App);

struct Tip {
    key: String,
    does: &'static str,
    is_vital: bool,
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut tips = tips(self.0);
        while line(&tips).width() > area.width.into() {
            tips.remove(tips.iter().position(|tip| !tip.is_vital).unwrap_or(0));
        }
        line(&tips).centered().render(area, buffer);
    }
}

fn tips(app: &App) -> Vec<Tip> {
    let screen = app.screen();
    let its_own: &[_] = match screen {
        Screen::Help(HelpView { page, lines_above }) => &[
            (tip::SCROLL, app.help(page).1.hidden_lines > lines_above),
            (tip::FIRST_PAGE, page == Page::NineRules),
            (
                if is_narrow(app) { tip::NEXT_PAGE } else { tip::NINE_RULES },
                page == Page::HowToPlay && app.words().help_pages().len() > 1,
            ),
            (tip::CLOSE, true),
        ],
        Screen::Panel(_) => &[(tip::CHOOSE_ROW, true), (tip::CHANGE, true)],
        _ => return KEYS.iter().filter_map(|key| from_table(app, screen, key)).collect(),
    };
    let working = its_own.iter().filter(|&&(_, works)| works);
    working.map(|&((key, does), _)| Tip { key: key.into(), does, is_vital: false }).collect()
}

fn from_table(app: &App, screen: Screen, key: &Binding) -> Option<Tip> {
    let does = match screen {
        Screen::Round if works_in_a_round(app, key) => tip_in_a_round(app, key),
        Screen::Dialog => tip_in_the_dialog(app, key)?,
        Screen::Why(_) => tip_while_seeing_why(key)?,
        Screen::Lobby if key.action == Action::Give(Command::Quit) => key.tip,
        _ => return None,
    };
    let is_shortened = is_narrow(app) && key.action == Action::Give(Command::NewGame);
    Some(Tip {
        key: key.press?.to_string(),
        does: if is_shortened { tip::NEW } else { does },
        is_vital: key.is_vital || offers_best_play(app, key),
    })
}

fn is_narrow(app: &App) -> bool {
    app.window.width < 40
}

fn works_in_a_round(app: &App, key: &Binding) -> bool {
    let is_our_move = app.session.phase() == Phase::OurMove;
    let works = match key.action {
        Action::Choose => is_our_move,
        Action::Submit => is_our_move && !app.input.text().is_empty(),
        Action::Clear => !app.input.is_fresh(),
        Action::Give(command) => {
            key.press.is_some_and(|it| app.input.lets_act(it)) && app.game().allows(command)
        }
    };
    works && key.applies_at(Stage::Round)
}

fn tip_in_a_round(app: &App, key: &Binding) -> &'static str {
    let is_new_here = app.status.notice == Notice::Welcome && !app.game().setup().has_a_computer();
    if is_new_here && key.action == Action::Give(Command::NewGame) {
        tip::COMPUTER
    } else if offers_best_play(app, key) {
        tip::BEST_PLAY
    } else {
        key.tip
    }
}

fn offers_best_play(app: &App, key: &Binding) -> bool {
    key.action == Action::Give(Command::Hint)
        && app.game().hint().is_some_and(Hint::has_best_play)
        && app.game().best_play().is_none()
}

fn tip_in_the_dialog(app: &App, key: &Binding) -> Option<&'static str> {
    if app.session.phase() == Phase::Waiting {
        return if key.action == Action::Give(Command::Quit) { Some(tip::LEAVE) } else { None };
    }
    if key.action == Action::Submit && app.enter_leaves() {
        return Some(tip::LEAVE);
    }
    let Action::Give(command) = key.action else { return None };
    let has_a_button = [Command::NextRound, Command::Quit].contains(&command);
    let awaits_the_review = command == Command::SeeWhy && app.game().mistake().is_none();
    if has_a_button || awaits_the_review || !app.game().allows(command) {
        None
    } else {
        Some(key.tip)
    }
}

fn tip_while_seeing_why(key: &Binding) -> Option<&'static str> {
    let tips = [
        (Action::Clear, tip::BACK),
        (Action::Give(Command::SeeWhy), tip::TRY_AGAIN),
        (Action::Give(Command::NextRound), key.tip),
        (Action::Give(Command::Quit), tip::LEAVE),
    ];
    tips.into_iter().find(|&(action, _)| action == key.action).map(|(_, tip)| tip)
}

fn line(tips: &[Tip]) -> Line<'_> {
    let mut line = Line::default();
    for Tip { key, does, .. } in tips {
        if !line.spans.is_empty() {
            line.push_span("  ");
        }
        line.extend([key.as_str().bold(), " ".into(), (*does).into()]);
    }
    line
}
