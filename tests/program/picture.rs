//! The README's picture is the real program's screen, as SVG.
//! Remake it with `REMAKE_PICTURE=1 cargo test picture`.

use std::collections::BTreeMap;
use std::{env, fs};

use vt100::{Cell, Color, Screen};

use crate::pty::Pty;

const PAPER: &str = "#16161e";
/// A character's size in pixels.
const W: u16 = 10;
const H: u16 = 20;
const SECONDS_PER_FRAME: usize = 3;

#[test]
fn the_picture_is_up_to_date() {
    let mut pty = Pty::game(&["--names", "Ann,Bo", "--moves", "2,2 1,2"]);
    let steps = [
        ("1,1\r3,3\r2,1\r2,3\r3,1", "row 3, column 1"),
        ("\r", "lost the round"),
        ("!", "1 of 6"),
        ("\r\r\r", "4 of 6"),
        ("!!", "Hint: "),
        ("?\x1b[C", "Take a corner"),
    ];
    let frames = steps.map(|(keys, seen)| {
        pty.sees("Ann").send(keys).sees(seen);
        // Ctrl-L clears the screen for a whole frame, at whose end the cursor is shown or hidden.
        // The end of the frame before may still be on its way.
        pty.output.clear();
        pty.send("\x0c").until(|pty| {
            let output = String::from_utf8_lossy(&pty.output);
            output.split_once("\x1b[J").is_some_and(|(_, frame)| frame.contains("\x1b[?25"))
        });
        frame(pty.screen())
    });
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/screen.svg");
    let picture = animation(&frames);
    if env::var_os("REMAKE_PICTURE").is_some() {
        fs::write(path, &picture).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == picture,
        "run REMAKE_PICTURE=1 cargo test picture"
    );
}

/// Shows each frame in turn. A viewer that does not animate shows the first.
fn animation(frames: &[String]) -> String {
    let (width, height, count) = (84 * W, 26 * H, frames.len());
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='Menlo,Consolas,DejaVu Sans Mono,monospace' font-size='16' text-anchor='middle'>\n\
         <rect width='100%' height='100%' rx='10' fill='{PAPER}'/>\n"
    );
    for (index, frame) in frames.iter().enumerate() {
        let shown: Vec<_> = (0..count).map(|turn| if turn == index { "1" } else { "0" }).collect();
        svg += &format!(
            "<g transform='translate({} {H})' opacity='{}'><animate attributeName='opacity' \
             values='{}' dur='{}s' calcMode='discrete' repeatCount='indefinite'/>\n{frame}</g>\n",
            2 * W,
            shown[0],
            shown.join(";"),
            count * SECONDS_PER_FRAME,
        );
    }
    svg + "</svg>\n"
}

/// Each word has its own place, so the columns hold in any font.
struct Word {
    left: u16,
    right: u16,
    paint: String,
    text: String,
}

/// Lines and blocks are drawn as shapes, since fonts leave gaps between them.
fn frame(screen: &Screen) -> String {
    let (mut shapes, mut words) = (BTreeMap::<_, String>::new(), Vec::<Word>::new());
    for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        let (cell, x, y) = (screen.cell(row, column).unwrap(), column * W, row * H);
        let mut ink = colour(cell);
        let mut shape = |layer: u8, paint: String, path: String| {
            *shapes.entry((layer, paint)).or_default() += &path
        };
        let block = |top: u16, height: u16| format!("M{x} {}h{W}v{height}h-{W}z", y + top);
        if cell.inverse() {
            shape(0, format!("fill='{ink}' shape-rendering='crispEdges'"), block(0, H));
            ink = PAPER;
        }
        let fill = || format!("fill='{ink}' shape-rendering='crispEdges'");
        match cell.contents() {
            "" | " " => {}
            "░" => shape(0, format!("{} opacity='0.2'", fill()), block(0, H)),
            "█" => shape(1, fill(), block(0, H)),
            "▀" => shape(1, fill(), block(0, H / 2)),
            "▄" => shape(1, fill(), block(H / 2, H / 2)),
            symbol => match line(symbol, x + W / 2, y + H / 2) {
                Some((path, weight)) => {
                    shape(1, format!("fill='none' stroke='{ink}' stroke-width='{weight}'"), path)
                }
                None => {
                    let weight = if cell.bold() { " font-weight='bold'" } else { "" };
                    let paint = format!("y='{}' fill='{ink}'{weight}", y + 15);
                    let word = words.pop_if(|word| word.right == x && word.paint == paint);
                    let (left, text) =
                        word.map_or((x, String::new()), |word| (word.left, word.text));
                    words.push(Word {
                        left,
                        right: x + W,
                        paint,
                        text: text + &symbol.replace('<', "&lt;"),
                    });
                }
            },
        }
    }
    let shapes = shapes.iter().map(|((_, paint), path)| format!("<path {paint} d='{path}'/>\n"));
    let words = words.iter().map(|Word { left, right, paint, text }| {
        format!("<text x='{}' {paint}>{text}</text>\n", (left + right) / 2)
    });
    shapes.chain(words).collect()
}

/// The path and weight of a box-drawing character that is centred on `x`, `y`.
fn line(symbol: &str, x: u16, y: u16) -> Option<(String, u8)> {
    let weight = if "─│┬┴├┤┼╭╮╰╯".contains(symbol) { 1 } else { 3 };
    // Each arm, with the characters that lack it.
    let arms = [
        ("│┃║╭╰┏┗╔╚├┣┡┢╠╟", format!("M{} {y}h-{}", x + 1, W / 2 + 1)),
        ("│┃║╮╯┓┛╗╝┤┫┩┪╣╢", format!("M{} {y}h{}", x - 1, W / 2 + 1)),
        ("─━═╭╮┏┓╔╗┬┳┱┲╦╤", format!("M{x} {y}v-{}", H / 2)),
        ("─━═╰╯┗┛╚╝┴┻┹┺╩╧", format!("M{x} {y}v{}", H / 2)),
    ];
    let arms = arms.into_iter().filter(|(lacking, _)| !lacking.contains(symbol));
    let is_line = symbol.starts_with(|c| ('\u{2500}'..='\u{257f}').contains(&c));
    is_line.then(|| (arms.map(|(_, arm)| arm).collect(), weight))
}

fn colour(cell: &Cell) -> &'static str {
    match cell.fgcolor() {
        Color::Idx(166) => "#d75f00",
        Color::Idx(164) => "#d700d7",
        Color::Idx(32) => "#0087d7",
        Color::Idx(244) => "#808080",
        _ => "#dcdce4",
    }
}
