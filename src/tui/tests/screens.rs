//! What each screen looks like.

use ratatui::buffer::Cell;
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use super::{DRAW, Driver, Level, Look, OPENING, Setup, against};
use crate::rules::Rules;
use crate::tui::layout::centred;
use crate::tui::look::{Charset, Palette};

pub fn snapshot(name: &str, screens: impl IntoIterator<Item = (&'static str, Driver)>) {
    let screens = screens.into_iter().map(|(state, it)| format!("# {state}\n{}", it.screen()));
    crate::tests::snapshot(name, &screens.collect::<String>());
}

fn states(width: u16, height: u16, look: Look) -> Vec<(&'static str, Driver)> {
    let start = || Driver::new().looking(look).resize(width, height);
    let opened = || start().keys(OPENING);
    let forked = || start().keys("2,2\r1,2\r1,1\r3,3\r2,1\r2,3\r3,1\r").think();
    let computer =
        || Driver::with(against(Level::Hard)).looking(look).resize(width, height).keys("1,1\r");
    vec![
        ("welcome", start()),
        ("a refusal, then a row", opened().keys("3 1\r3")),
        ("a ghost", opened().keys("3,1")),
        ("a taken cell", opened().keys("2,2")),
        ("a win", opened().keys("3,1\r").think()),
        ("a hint", start().keys("1,1\r2,1\r1,2\r2,2\r!").think()),
        ("best play", start().keys("1,1\r1,2\r!!").think().think()),
        ("see why", forked().keys("!")),
        ("see why, at the fork", forked().keys("!→→→")),
        ("a retry", opened().keys("3,1\r").think().keys("!!")),
        ("the computer thinks", computer()),
        ("the computer has played", computer().think()),
        ("a draw", start().keys(DRAW)),
        ("help", start().keys("?")),
        ("the nine rules", start().keys("?→")),
        ("the panel", opened().keys("\t→↑Maximilian Jones↓")),
        ("a match", start().keys("\tBo↑Maximilian Jones↓↓→\r").keys(DRAW).keys("y2,2\r")),
    ]
}

#[test]
fn every_state_in_small_and_ordinary_windows() {
    for (width, height) in [(30, 10), (40, 12), (80, 24)] {
        snapshot(&format!("{width}x{height}"), states(width, height, Look::default()));
    }
    snapshot("ascii", states(80, 24, Look { charset: Charset::Ascii, ..Look::default() }));
}

#[test]
fn other_windows() {
    let opened = |width, height| Driver::new().keys(OPENING).resize(width, height);
    snapshot(
        "windows",
        [
            ("too small", opened(20, 6)),
            ("tall", opened(40, 24)),
            ("wide", opened(70, 9)),
            ("a pane, won", opened(100, 16).keys("3,1\r")),
            ("120x40", opened(120, 40)),
            ("200x60", opened(200, 60).keys("3,1\r")),
        ],
    );
}

#[test]
fn larger_boards() {
    let start =
        |size| Driver::with(Setup { rules: Rules::with_size(size).unwrap(), ..Setup::default() });
    let open_three = || start(9).keys("5,5\r4,4\r5,4\r4,5\r5,6\r");
    snapshot(
        "boards",
        [
            ("4x4", start(4).keys("2,2\r3,3\r4,4")),
            ("5x5", start(5).keys("3,3\r2,2\r4")),
            ("9x9, a ghost", open_three().keys("5,7")),
            ("9x9, won", open_three().keys("1,1\r5,7\r5,8\r5,3\r")),
            ("9x9 at 120x40", open_three().resize(120, 40)),
            ("9x9 in its least window", open_three().resize(30, 16)),
        ],
    );
}

#[test]
fn without_colour_the_same_things_stand_out() {
    let monochrome = Look { palette: Palette::Monochrome, ..Look::default() };
    for ((state, plain), (_, coloured)) in
        states(80, 24, monochrome).iter().zip(states(80, 24, Look::default()))
    {
        let (plain, coloured) = (plain.render(), coloured.render());
        for (plain, coloured) in plain.buffer().content.iter().zip(&coloured.buffer().content) {
            assert_eq!((plain.fg, plain.bg), (Color::Reset, Color::Reset), "{state}");
            assert_eq!((plain.symbol(), plain.modifier), (coloured.symbol(), coloured.modifier));
        }
    }
}

#[test]
fn the_winning_cells_and_no_others_are_reversed() {
    for (width, height) in [(30, 10), (40, 12), (80, 18), (80, 24)] {
        let driver = Driver::new().resize(width, height).keys(OPENING).keys("3,1\r");
        let (grid, backend) = (driver.grid(), driver.render());
        for (row, column) in (0..9).map(|index| (index / 3, index % 3)) {
            let middle = centred(grid.area_at(row, column), Size::new(1, 1));
            assert_eq!(
                backend.buffer()[middle.as_position()].modifier.contains(Modifier::REVERSED),
                row + column == 2
            );
        }
    }
}

/// Whether the upper (0) or the lower (1) half of a character is filled, as an eye sees it.
fn is_inked(cell: &Cell, half: usize) -> bool {
    ["█▀", "█▄"][half].contains(cell.symbol()) != cell.modifier.contains(Modifier::REVERSED)
}

#[test]
fn a_reversed_mark_has_ink_all_around_it_and_so_keeps_its_shape() {
    let wins = [
        ("1,2\r2,2\r3,2\r1,1\r2,1\r3,3\r", [(0, 0), (1, 1), (2, 2)]),
        ("1,2\r2,2\r3,2\r1,3\r2,1\r3,1\r", [(0, 2), (1, 1), (2, 0)]),
        ("1,1\r1,2\r2,1\r2,2\r3,3\r3,2\r", [(0, 1), (1, 1), (2, 1)]),
        ("2,1\r1,2\r2,2\r1,1\r2,3\r", [(1, 0), (1, 1), (1, 2)]),
    ];
    for charset in [Charset::Unicode, Charset::Console] {
        for (height, (moves, line)) in (16..45).flat_map(|height| wins.map(|win| (height, win))) {
            let look = Look { charset, palette: Palette::Monochrome };
            let driver = Driver::new().looking(look).resize(120, height).keys(moves);
            let (grid, backend) = (driver.grid(), driver.render());
            for (row, column) in line {
                let area = grid.area_at(row, column);
                for x in area.left()..area.right() {
                    let inked = |y, half| is_inked(&backend.buffer()[(x, y)], half);
                    let above = inked(area.top(), 0) || inked(area.top() - 1, 1);
                    let below = inked(area.bottom() - 1, 1) || inked(area.bottom(), 0);
                    assert!(above && below, "{}", driver.screen());
                }
            }
        }
    }
}

/// Relative luminance in xterm's palette, as WCAG defines it.
fn luminance(colour: Color) -> f64 {
    let [red, green, blue] = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6]
            .map(|step| if step == 0 { 0 } else { 55 + 40 * step }),
        other => panic!("{other} is whatever the theme makes it"),
    }
    .map(|part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn every_colour_reads_on_the_usual_backgrounds_and_nothing_is_faint() {
    for (state, driver) in states(80, 24, Look::default()) {
        for cell in &driver.render().buffer().content {
            assert!(!cell.modifier.contains(Modifier::DIM), "{state}");
            if cell.fg != Color::Reset {
                for background in [0x000000, 0xFFFFFF, 0x0C0C0C, 0x012456].map(Color::from_u32) {
                    let ratio = (luminance(cell.fg) + 0.05) / (luminance(background) + 0.05);
                    assert!(ratio.max(1.0 / ratio) >= 3.0, "{} in {state}", cell.fg);
                }
            }
        }
    }
}

#[test]
fn the_linux_console_gets_only_what_its_font_has() {
    const CODE_PAGE_437: &str = "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀·";
    for (width, height) in [(30, 10), (80, 24)] {
        for (state, driver) in
            states(width, height, Look { charset: Charset::Console, ..Look::default() })
        {
            let lacking =
                driver.screen().chars().find(|&c| !c.is_ascii() && !CODE_PAGE_437.contains(c));
            assert_eq!(lacking, None, "{state}");
        }
    }
}

#[test]
fn an_outline_joins_the_grid_without_gaps() {
    let centre = Driver::new().keys("2,2\r").shows("─╆━━━━━━━━━━━╅─").shows("─╄━━━━━━━━━━━╃─");
    centre.keys("<2,2").shows("─╬═══════════╬─").keys("\x15").keys("1").shows("╠═══════════╪═");
}

#[test]
fn the_cursor_rests_on_the_dialogs_question() {
    for (width, height) in [(30, 10), (80, 24)] {
        let driver = Driver::new().resize(width, height).keys(DRAW);
        let row = driver.render().cursor_position().y.into();
        assert!(driver.screen().lines().nth(row).unwrap().contains("play again"));
    }
}

#[test]
fn ascii_leaves_a_name_as_it_is() {
    let ascii = Driver::new().looking(Look { charset: Charset::Ascii, ..Look::default() });
    ascii.keys("\tGal·la\r").shows("Gal·la").resize(30, 10).shows("1    .      .");
}
