//! A player who has only the mouse.

use super::{DRAW, Driver, OPENING, against};
use crate::engine::Level;
use crate::game::Controller;

#[test]
fn a_click_on_a_tip_is_the_key_that_it_names() {
    let round = || Driver::new().keys(OPENING).keys("<");
    let typed = || round().keys("3,3");
    let offer = || Driver::new().keys(OPENING).keys("3,1\r").think().wait(900);
    let why = || offer().keys("!→");
    let help = || Driver::new().resize(60, 14).keys("?");
    let assert_alike = |start: &dyn Fn() -> Driver, tips: &[(&str, &str)]| {
        for &(tip, key) in tips {
            let (clicked, pressed) = (start().click(tip), start().keys(key));
            assert_eq!(clicked.app.session, pressed.app.session, "{tip}");
            assert_eq!(clicked.screen(), pressed.screen(), "{tip}");
            assert!(clicked.has_quit() || clicked.screen() != start().screen(), "{tip}");
        }
    };
    assert_alike(
        &round,
        &[("undo", "<"), ("redo", ">"), ("hint", "!"), ("Tab", "\t"), ("help", "?")],
    );
    assert_alike(&typed, &[("Enter play", "\r")]);
    assert_alike(&|| Driver::with(against(Level::Hard)).keys("1,1\r2"), &[("Esc clear", "\x1b")]);
    assert_alike(&offer, &[("Enter leave", "\r"), ("undo", "<"), ("Why", "!"), ("new game", "\t")]);
    assert_alike(&why, &[("Left back", "←"), ("! try again", "!"), ("Esc close", "\x1b")]);
    assert_alike(&help, &[("Down more", "↓"), ("never lose", "→"), ("Esc close", "\x1b")]);
    assert!(round().click("give up").has_quit());
    assert_eq!(round().click("Arrows").screen(), round().screen());
}

#[test]
fn the_mouse_alone_reaches_the_computer_a_loss_why_it_happened_and_the_way_out() {
    let mut driver = Driver::new().click("Tab computer");
    for _ in 0..3 {
        driver = driver.click("▸");
    }
    driver = driver.click("Start");
    assert_eq!(driver.app.game().setup().players.two.controller, Controller::Computer(Level::Hard));
    for cell in ["1,1", "1,2", "3,3"] {
        driver = driver.click(&format!("  {cell}  ")).think();
    }
    let driver = driver.think().click("Why").shows("1 of 2").click("End last").shows("2 of 2");
    assert!(driver.click("Esc close").click("No").has_quit());
}

#[test]
fn the_why_button_comes_with_the_review_and_moves_no_other() {
    for (width, height) in [(30, 10), (80, 24)] {
        let won = Driver::new().resize(width, height).keys(OPENING).keys("3,1\r").lacks("Why");
        let no = won.place_of("[ n No ]");
        assert_eq!(won.think().shows("[ ! Why ]").place_of("[ n No ]"), no);
    }
    Driver::new().keys(DRAW).think().keys("!→→→").shows("▸ n No ◂").lacks("Why");
}
