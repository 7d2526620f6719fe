//! Text in scripts whose width is not the sum that ratatui expects.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Driver, Level, OPENING, against};
use crate::game::Name;
use crate::rules::Mark;
use crate::text::{self, Voice, Words};

const NAMES: [&str; 3] = ["صلاح الإسلام", "ｶﾞｲﾄﾞﾌﾞｸ", "ﾊﾟﾊﾟﾊﾟ"];

fn named(name: &str) -> Driver {
    let mut setup = against(Level::Hard);
    setup.players.one.name = Name::parse(name).unwrap();
    setup.players.two.name = Name::parse(name).unwrap();
    Driver::with(setup)
}

#[test]
fn text_is_measured_as_ratatui_draws_it() {
    for text in NAMES.into_iter().chain(["Ann", "漢字", "Zoe\u{308}", "👩‍👩‍👧", "हिन्दी", ""])
    {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 40, 1));
        let (drawn, _) = buffer.set_stringn(0, 0, text, 40, Style::new());
        assert_eq!(text::width(text), drawn.into(), "{text}");
    }
}

#[test]
fn what_follows_a_name_is_whole() {
    for name in NAMES {
        let screen = named(name).shows(" (X) ─").screen().replace(' ', "");
        assert!(screen.contains(&format!("{name}·hard").replace(' ', "")), "{screen}");
        named(name).resize(30, 10).shows(" (X) ─").shows(" O 0 ╯");
        let won = Driver::new().keys("\t").keys(name).keys("\r").keys(OPENING).keys("3,1\r");
        won.think().keys("!").shows("'s 2,3 lost ");
    }
}

#[test]
fn the_end_of_a_full_box_is_in_view() {
    Driver::new().resize(30, 10).keys(&"ｶﾞ".repeat(20)).keys("end").shows("end ");
}

#[test]
fn a_name_within_its_limit_is_never_cut_in_line_mode() {
    let name = "لا".repeat(16);
    let driver = named(&name);
    assert!(Words::new(driver.app.game(), Voice::Lines).side(Mark::X).contains(&name));
}
