//! The keys that work right now, and where the footer names each: for drawing and for clicks.

use ratatui::layout::Rect;

use super::{App, Console, HelpView, Screen};
use crate::command::{Action, Binding, Command, KEYS, Press, Stage, Topic};
use crate::engine::{Hint, Story};
use crate::game::Notice;
use crate::session::Phase;
use crate::text::Page;
use crate::text::screen::tip;
use crate::tui::event::{Arrow, Key};
use crate::tui::layout::{self, HelpRegions};

const HINT: Option<Action> = Some(Action::Give(Command::Hint));
const NEXT_ROUND: Option<Action> = Some(Action::Give(Command::NextRound));
const SEE_WHY: Option<Action> = Some(Action::Show(Topic::Why));
const NEW_GAME: Option<Action> = Some(Action::Show(Topic::NewGame));
const QUIT: Option<Action> = Some(Action::QUIT);

/// An entry of the footer.
pub struct Tip {
    pub name: String,
    pub does: &'static str,
    /// What a click on it presses, if it names just one key.
    pub key: Option<Key>,
    /// A narrow footer drops the others first.
    is_vital: bool,
}

impl Tip {
    fn of(key: Key, name: &str, does: &'static str) -> Self {
        Self { key: Some(key), ..Self::of_several(name, does) }
    }

    fn of_several(name: &str, does: &'static str) -> Self {
        Self { name: name.into(), does, key: None, is_vital: false }
    }

    fn of_arrow(arrow: Arrow, does: &'static str) -> Self {
        Self::of(Key::Arrow(arrow), &format!("{arrow:?}"), does)
    }

    fn of_press(press: Press, does: &'static str) -> Self {
        Self { key: Key::of(press), ..Self::of_several(&press.to_string(), does) }
    }

    fn vital(self) -> Self {
        Self { is_vital: true, ..self }
    }

    /// Tips are in ASCII.
    fn width(&self) -> u16 {
        (self.name.len() + " ".len() + self.does.len()) as u16
    }
}

impl App {
    /// As many tips as fit on `row`, each with its place.
    pub fn footer(&self, screen: Screen, row: Rect) -> Vec<(Tip, Rect)> {
        let mut tips = self.tips(screen);
        // A game's tips come and go. If they were centred, undo would slip from under the mouse.
        let left = match screen {
            Screen::Game(_, regions) => regions.map(|it| it.grid.area().x.min(it.status.x)),
            Screen::Lobby | Screen::Help(..) | Screen::Panel(..) => None,
        };
        loop {
            let widths: Vec<_> = tips.iter().map(Tip::width).collect();
            if let Some(places) = layout::tips(&widths, row, left) {
                return tips.into_iter().zip(places).collect();
            }
            tips.remove(tips.iter().position(|tip| !tip.is_vital).unwrap_or(0));
        }
    }

    fn tips(&self, screen: Screen) -> Vec<Tip> {
        match screen {
            Screen::Game(Console::Round, Some(_)) => self.tips_from_table(Self::tip_in_a_round),
            Screen::Game(Console::Dialog(_), Some(_)) => self.tips_from_table(Self::tip_in_dialog),
            Screen::Game(Console::Step(step), Some(_)) => self.tips_in_story(step.story),
            Screen::Lobby => {
                self.tips_from_table(|_, key| if key.action == QUIT { Some(key.tip) } else { None })
            }
            Screen::Help(view, Some(regions)) => self.tips_in_help(view, regions),
            Screen::Panel(_, Some(_)) => vec![
                Tip::of_several("Up/Down", tip::CHOOSE_ROW),
                Tip::of_several("Left/Right", tip::CHANGE),
            ],
            Screen::Game(_, None) | Screen::Help(_, None) | Screen::Panel(_, None) => Vec::new(),
        }
    }

    /// The keys of the table that `tip_of` has a word for.
    fn tips_from_table(&self, tip_of: fn(&Self, &Binding) -> Option<&'static str>) -> Vec<Tip> {
        let tip = |key: &Binding| {
            let does = tip_of(self, key)?;
            let does = if self.is_narrow() && key.action == NEW_GAME { tip::NEW } else { does };
            let is_vital = key.is_vital || self.offers_best_play(key);
            Some(Tip { is_vital, ..Tip::of_press(key.press?, does) })
        };
        KEYS.iter().filter_map(tip).collect()
    }

    fn is_narrow(&self) -> bool {
        self.window.width < 40
    }

    fn tip_in_a_round(&self, key: &Binding) -> Option<&'static str> {
        let is_our_move = self.session.phase() == Phase::OurMove;
        let works = match (key.action, key.press?) {
            (Some(action), press) => self.input.lets_act(press) && self.allows(action),
            (None, Press::Arrows) => is_our_move,
            (None, Press::Enter) => is_our_move && !self.input.text().is_empty(),
            (None, Press::Esc) => !self.input.is_fresh(),
            (None, Press::Tab | Press::Symbol(_)) => false,
        };
        let is_new_here =
            self.status.notice == Notice::Welcome && !self.game().setup().has_a_computer();
        if !works || !key.applies_at(Stage::Round) {
            None
        } else if is_new_here && key.action == NEW_GAME {
            Some(tip::COMPUTER)
        } else if self.offers_best_play(key) {
            Some(tip::BEST_PLAY)
        } else {
            Some(key.tip)
        }
    }

    fn offers_best_play(&self, key: &Binding) -> bool {
        key.action == HINT
            && self.game().hint().is_some_and(Hint::has_best_play)
            && self.game().best_play().is_none()
    }

    fn tip_in_dialog(&self, key: &Binding) -> Option<&'static str> {
        if self.session.phase() == Phase::Waiting {
            return if key.action == QUIT { Some(tip::LEAVE) } else { None };
        }
        if key.press == Some(Press::Enter) && self.enter_leaves() {
            return Some(tip::LEAVE);
        }
        let has_a_button = [NEXT_ROUND, QUIT, SEE_WHY].contains(&key.action);
        if has_a_button || !self.allows(key.action?) { None } else { Some(key.tip) }
    }

    /// They are the same at every step, so that none moves from under the mouse.
    fn tips_in_story(&self, story: Story) -> Vec<Tip> {
        let mut tips = vec![
            Tip::of_arrow(Arrow::Left, tip::BACK),
            Tip::of_arrow(Arrow::Right, tip::NEXT).vital(),
            Tip::of(Key::End, "End", tip::LAST_STEP),
        ];
        if story.mistake.is_some() {
            let does = if self.is_narrow() { tip::RETRY } else { tip::TRY_AGAIN };
            let press = KEYS.iter().find(|key| key.action == SEE_WHY).and_then(|key| key.press);
            tips.extend(press.map(|press| Tip::of_press(press, does).vital()));
        }
        tips.push(Tip::of_press(Press::Esc, tip::CLOSE).vital());
        tips
    }

    fn tips_in_help(&self, view: HelpView, regions: HelpRegions) -> Vec<Tip> {
        let mut tips = Vec::new();
        if view.has_more_below(regions) {
            tips.push(Tip::of_arrow(Arrow::Down, tip::SCROLL));
        }
        tips.extend(match view.page {
            Page::HowToPlay if !self.words().has_nine_rules() => None,
            Page::HowToPlay if self.is_narrow() => {
                Some(Tip::of_arrow(Arrow::Right, tip::NEXT_PAGE))
            }
            Page::HowToPlay => Some(Tip::of_arrow(Arrow::Right, tip::NINE_RULES)),
            Page::NineRules => Some(Tip::of_arrow(Arrow::Left, tip::FIRST_PAGE)),
        });
        tips.push(Tip::of_press(Press::Esc, tip::CLOSE));
        tips
    }
}
