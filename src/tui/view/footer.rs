//! The keys that work right now, in the order of their table.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::replay_dialog::their_yes;
use crate::command::{Action, Binding, Command, KEYS, Press, Stage, Topic};
use crate::engine::Hint;
use crate::game::Notice;
use crate::session::Phase;
use crate::text::Page;
use crate::text::screen::tip;
use crate::tui::app::{App, Console, HelpView, Screen};
use crate::tui::layout::{DialogRegions, HelpRegions};

const HINT: Option<Action> = Some(Action::Give(Command::Hint));
const SEE_WHY: Option<Action> = Some(Action::Give(Command::SeeWhy));
const NEXT_ROUND: Option<Action> = Some(Action::Give(Command::NextRound));
const NEW_GAME: Option<Action> = Some(Action::Show(Topic::NewGame));
const QUIT: Option<Action> = Some(Action::QUIT);

const GAP: &str = "  ";

pub struct Footer(Line<'static>);

struct Tip {
    key: String,
    does: &'static str,
    is_vital: bool,
}

impl Footer {
    pub fn new(app: &App, screen: Screen, width: u16) -> Self {
        let mut tips = match screen {
            Screen::Game(Console::Round, Some(_)) => from_table(app, tip_in_a_round),
            Screen::Game(Console::Dialog(_), Some(regions)) => {
                // A small dialog's review needs its row more than the keys need theirs.
                let dialog = DialogRegions::new(regions);
                if !dialog.is_roomy
                    && let Some(news) = their_yes(app, dialog)
                {
                    return Self(news);
                }
                from_table(app, tip_in_the_dialog)
            }
            Screen::Game(Console::Why(_), Some(_)) => from_table(app, |_, key| tip_in_why(key)),
            Screen::Lobby => from_table(app, |_, key| tip_in_the_lobby(key)),
            Screen::Help(view, Some(regions)) => of_its_own(&tips_in_help(app, view, regions)),
            Screen::Panel(_, Some(_)) => of_its_own(&[tip::CHOOSE_ROW, tip::CHANGE]),
            Screen::Game(_, None) | Screen::Help(_, None) | Screen::Panel(_, None) => Vec::new(),
        };
        while width_of(&tips) > width.into() {
            tips.remove(tips.iter().position(|tip| !tip.is_vital).unwrap_or(0));
        }
        Self(line(tips))
    }
}

impl Widget for Footer {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.0.centered().render(area, buffer);
    }
}

/// The keys of the table that `tip_of` has a word for.
fn from_table(app: &App, tip_of: fn(&App, &Binding) -> Option<&'static str>) -> Vec<Tip> {
    let tip = |key: &Binding| {
        let does = tip_of(app, key)?;
        Some(Tip {
            key: key.press?.to_string(),
            does: if is_narrow(app) && key.action == NEW_GAME { tip::NEW } else { does },
            is_vital: key.is_vital || offers_best_play(app, key),
        })
    };
    KEYS.iter().filter_map(tip).collect()
}

fn of_its_own(tips: &[tip::Tip]) -> Vec<Tip> {
    tips.iter().map(|&(key, does)| Tip { key: key.into(), does, is_vital: false }).collect()
}

fn is_narrow(app: &App) -> bool {
    app.window.width < 40
}

fn tips_in_help(app: &App, view: HelpView, regions: HelpRegions) -> Vec<tip::Tip> {
    let more = if view.has_more_below(regions) { Some(tip::SCROLL) } else { None };
    let other_page = match view.page {
        Page::HowToPlay if !app.words().help_pages().contains(&Page::NineRules) => None,
        Page::HowToPlay if is_narrow(app) => Some(tip::NEXT_PAGE),
        Page::HowToPlay => Some(tip::NINE_RULES),
        Page::NineRules => Some(tip::FIRST_PAGE),
    };
    [more, other_page, Some(tip::CLOSE)].into_iter().flatten().collect()
}

fn tip_in_a_round(app: &App, key: &Binding) -> Option<&'static str> {
    let is_our_move = app.session.phase() == Phase::OurMove;
    let works = match (key.action, key.press?) {
        (Some(action), press) => app.input.lets_act(press) && app.allows(action),
        (None, Press::Arrows) => is_our_move,
        (None, Press::Enter) => is_our_move && !app.input.text().is_empty(),
        (None, Press::Esc) => !app.input.is_fresh(),
        (None, Press::Tab | Press::Symbol(_)) => false,
    };
    let is_new_here = app.status.notice == Notice::Welcome && !app.game().setup().has_a_computer();
    if !works || !key.applies_at(Stage::Round) {
        None
    } else if is_new_here && key.action == NEW_GAME {
        Some(tip::COMPUTER)
    } else if offers_best_play(app, key) {
        Some(tip::BEST_PLAY)
    } else {
        Some(key.tip)
    }
}

fn offers_best_play(app: &App, key: &Binding) -> bool {
    key.action == HINT
        && app.game().hint().is_some_and(Hint::has_best_play)
        && app.game().best_play().is_none()
}

fn tip_in_the_dialog(app: &App, key: &Binding) -> Option<&'static str> {
    if app.session.phase() == Phase::Waiting {
        return if key.action == QUIT { Some(tip::LEAVE) } else { None };
    }
    if key.press == Some(Press::Enter) && app.enter_leaves() {
        return Some(tip::LEAVE);
    }
    let has_a_button = [NEXT_ROUND, QUIT].contains(&key.action);
    let awaits_the_review = key.action == SEE_WHY && app.game().mistake().is_none();
    if has_a_button || awaits_the_review || !app.allows(key.action?) { None } else { Some(key.tip) }
}

fn tip_in_why(key: &Binding) -> Option<&'static str> {
    if key.press == Some(Press::Esc) {
        return Some(tip::BACK);
    }
    let tips = [(SEE_WHY, tip::TRY_AGAIN), (NEXT_ROUND, key.tip), (QUIT, tip::LEAVE)];
    tips.into_iter().find(|&(action, _)| action == key.action).map(|(_, tip)| tip)
}

fn tip_in_the_lobby(key: &Binding) -> Option<&'static str> {
    if key.action == QUIT { Some(key.tip) } else { None }
}

/// Tips are in ASCII.
fn width_of(tips: &[Tip]) -> usize {
    let words: usize = tips.iter().map(|tip| tip.key.len() + " ".len() + tip.does.len()).sum();
    words + GAP.len() * tips.len().saturating_sub(1)
}

fn line(tips: Vec<Tip>) -> Line<'static> {
    let mut line = Line::default();
    for Tip { key, does, .. } in tips {
        if !line.spans.is_empty() {
            line.push_span(GAP);
        }
        line.extend([key.bold(), " ".into(), does.into()]);
    }
    line
}
