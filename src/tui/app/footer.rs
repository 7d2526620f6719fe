//! The entries of each screen's footer, and where each is: for drawing and for clicks.
//!
//! Which places there are follows from the screen, the window and the game's setup alone, so no
//! entry moves from under the mouse.

mod tip;

use ratatui::layout::Rect;

pub use tip::Tip;

use super::{App, Console, HelpView, Screen, Subject};
use crate::command::{Action, Binding, Command, KEYS, Press, Stage, VITAL};
use crate::game::Notice;
use crate::session::Phase;
use crate::text::Page;
use crate::text::screen::tip as words;
use crate::tui::event::{Arrow, Key};
use crate::tui::layout::{self, HelpRegions};

/// Below this width, some entries have shorter words.
const NARROW: u16 = 40;

impl App {
    /// As many tips as fit on `row`, each with its place.
    pub fn footer(&self, screen: Screen, row: Rect) -> Vec<(Tip, Rect)> {
        match screen {
            Screen::Game(console, Some(regions)) => {
                let edge = regions.grid.area().x.min(regions.status.x);
                let in_a_round = placed(self.tips_in_a_round(), row, Some(edge));
                // All start alike, so that undo is in one place before and after a round's end.
                let left = in_a_round.first().map(|(_, area)| area.x);
                match console {
                    Console::Round => in_a_round,
                    Console::Dialog(_) => placed(self.tips_in_dialog(), row, left),
                    Console::Story(subject, _) => {
                        placed(self.tips_in_story(subject, screen), row, left)
                    }
                }
            }
            Screen::Help(view, Some(regions)) => {
                placed(self.tips_in_help(view, regions), row, None)
            }
            Screen::Panel(_, Some(_)) => {
                let choose = Tip::of_several("Up/Down", words::CHOOSE_ROW);
                placed(vec![choose, Tip::of_several("Left/Right", words::CHANGE)], row, None)
            }
            Screen::Lobby => placed(Vec::from_iter(tip_for(Action::QUIT, None)), row, None),
            Screen::Game(_, None) | Screen::Help(_, None) | Screen::Panel(_, None) => Vec::new(),
        }
    }

    /// The keys that act at `stage` of this game, at least now and then.
    fn bindings(&self, stage: Stage) -> impl Iterator<Item = (&'static Binding, Action)> {
        let keys = KEYS.iter().filter(move |key| key.applies_at(stage));
        let keys = keys.filter_map(|key| Some((key, key.action?)));
        keys.filter(|&(_, action)| self.game().network_refusal(action).is_none())
    }

    fn tips_in_a_round(&self) -> Vec<Tip> {
        let tip = |(key, action): (&Binding, Action)| {
            let applies = self.input.lets_act(key.press?) && self.allows(action);
            let tip = Tip::of_binding(key, key.tip)?.idle_unless(applies);
            match action {
                Action::Give(Command::Hint) if !self.game().has_a_person_here() => None,
                Action::Give(Command::PlayOut) => self.sharing_with_the_box(tip),
                Action::NEW_GAME => self.new_game_in_a_round(),
                _ => Some(tip),
            }
        };
        self.bindings(Stage::Round).filter_map(tip).collect()
    }

    /// The keys of the input box take turns in one place, with the key that plays a round out.
    fn sharing_with_the_box(&self, play_out: Tip) -> Option<Tip> {
        let (game, is_our_move) = (self.game(), self.session.phase() == Phase::OurMove);
        if !game.has_a_person_here() {
            return if game.setup().rules.is_classic() { None } else { Some(play_out) };
        }
        let has_text = !self.input.text().is_empty();
        let tip = |key: &Binding| {
            let applies = match key.press? {
                Press::Arrows => is_our_move && !has_text && play_out.is_idle,
                Press::Enter => is_our_move && has_text,
                Press::Esc => has_text,
                Press::Tab | Press::Symbol(_) => return None,
            };
            Some(Tip::of_binding(key, key.tip)?.idle_unless(applies))
        };
        Some(KEYS.iter().filter_map(tip).reduce(Tip::or)?.or(play_out))
    }

    /// The first screen points to the computer, in a word that is as wide as the usual two.
    fn new_game_in_a_round(&self) -> Option<Tip> {
        let is_new_here =
            self.status.notice == Notice::Welcome && !self.game().setup().has_a_computer();
        if is_new_here && !self.is_narrow() {
            tip_for(Action::NEW_GAME, Some(words::COMPUTER))
        } else {
            self.new_game()
        }
    }

    fn new_game(&self) -> Option<Tip> {
        tip_for(Action::NEW_GAME, if self.is_narrow() { Some(words::NEW) } else { None })
    }

    fn is_narrow(&self) -> bool {
        self.window.width < NARROW
    }

    fn tips_in_dialog(&self) -> Vec<Tip> {
        let has_answered = self.session.phase() == Phase::Waiting;
        let tip = |(key, action): (&Binding, Action)| match action {
            // These have buttons.
            Action::NEXT_ROUND | Action::QUIT | Action::SEE_WHY => None,
            Action::NEW_GAME => self.new_game(),
            _ if !self.allows(action) => None,
            _ => Some(Tip::of_binding(key, key.tip)?.idle_unless(!has_answered)),
        };
        let enter = Tip::of_press(Press::Enter, words::LEAVE);
        let enter = enter.idle_unless(!has_answered && self.dialog.enter_leaves());
        let quit = tip_for(Action::QUIT, Some(words::LEAVE));
        let leave = quit.map(|quit| enter.or(quit.idle_unless(has_answered)));
        self.bindings(Stage::Offer).filter_map(tip).chain(leave).collect()
    }

    fn tips_in_story(&self, subject: Subject, screen: Screen) -> Vec<Tip> {
        let mut tips = vec![
            Tip::of_arrow(Arrow::Left, words::BACK).ranked(3),
            Tip::of_arrow(Arrow::Right, words::NEXT).ranked(VITAL),
            Tip::of(Key::End, "End", words::LAST_STEP),
        ];
        if subject == Subject::Why {
            let does = if self.is_narrow() { words::RETRY } else { words::TRY_AGAIN };
            tips.extend(tip_for(Action::SEE_WHY, Some(does)).map(|tip| tip.ranked(VITAL)));
        }
        tips.extend(tip_for(Action::HELP, None).map(|tip| tip.ranked(2)));
        tips.push(Tip::of_press(Press::Esc, words::CLOSE).ranked(VITAL));
        let applies = |tip: &Tip| tip.key.and_then(|key| self.intent_of(key, screen)).is_some();
        tips.into_iter().map(|tip| Tip { is_idle: !applies(&tip), ..tip }).collect()
    }

    fn tips_in_help(&self, view: HelpView, regions: HelpRegions) -> Vec<Tip> {
        let mut tips = Vec::new();
        if regions.has_a_page_to_scroll {
            let more = Tip::of_arrow(Arrow::Down, words::SCROLL);
            tips.push(more.idle_unless(view.has_more_below(regions)));
        }
        if self.words().has_nine_rules() {
            let [first, second] = if self.is_narrow() {
                words::PAGES
            } else {
                [words::HOW_TO_PLAY, words::NINE_RULES]
            };
            let next =
                Tip::of_arrow(Arrow::Right, second).idle_unless(view.page == Page::HowToPlay);
            tips.push(next.or(Tip::of_arrow(Arrow::Left, first)));
        }
        tips.push(Tip::of_press(Press::Esc, words::CLOSE));
        tips
    }
}

/// The table's entry for `action`, perhaps in other words.
fn tip_for(action: Action, does: Option<&'static str>) -> Option<Tip> {
    let key = KEYS.iter().find(|key| key.action == Some(action))?;
    Tip::of_binding(key, does.unwrap_or(key.tip))
}

fn placed(mut tips: Vec<Tip>, row: Rect, left: Option<u16>) -> Vec<(Tip, Rect)> {
    loop {
        let widths: Vec<_> = tips.iter().map(|tip| tip.room).collect();
        if let Some(places) = layout::tips(&widths, row, left) {
            return tips.into_iter().zip(places).collect();
        }
        let least_needed = (0..tips.len()).min_by_key(|&index| tips[index].rank);
        tips.remove(least_needed.unwrap_or(0));
    }
}
