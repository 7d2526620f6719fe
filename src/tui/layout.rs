//! Where things are, from a size and plain values: one answer for drawing and for clicks.

mod dialog;
mod grid;
mod help;
mod lobby;
mod panel;

use std::rc::Rc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Position, Rect, Size};

pub use dialog::DialogRegions;
pub use grid::{Grid, LABELS, Ruling};
pub use help::HelpRegions;
pub use lobby::LobbyRegions;
pub use panel::{FormRegions, PanelRegions, RowRegions};

use crate::rules::Rules;

const LEAST_WIDTH: u16 = 30;
/// What a card's border and padding take.
pub const CARD_FRAME: Size = Size::new(4, 2);

/// The least room for the status and the input box, or for the dialog. Every message fits it.
const CONSOLE: Size = Size::new(LEAST_WIDTH, 6);
/// The most that the column beside the board takes.
const COLUMN: Size = Size::new(38, 23);
/// Rows that the column takes, where there are so many, beside a board with fewer.
const FULL_COLUMN: u16 = 17;
const GUTTER: u16 = 3;
const INPUT_ROWS: u16 = 3;
const SCORE_ROWS: u16 = 5;
const FOOTER_ROWS: u16 = 1;

/// The parts of the screen. One that has no room is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Regions {
    pub title: Rect,
    pub grid: Grid,
    pub score: Rect,
    pub moves: Rect,
    pub status: Rect,
    pub input: Rect,
    pub footer: Rect,
}

impl Regions {
    /// The best arrangement that fits: large marks first, then ruled lines, then a side column.
    pub fn new(window: Size, rules: Rules) -> Option<Self> {
        let large = Grid::large_ones(rules, window.height);
        if let Some(grid) = large.clone().find(|&grid| fits_beside(window, grid)) {
            return Some(Self::beside(window, grid));
        }
        let small = [Ruling::Boxed, Ruling::Inner, Ruling::Bare].map(|it| Grid::new(rules, it, 1));
        for grid in large.chain(small) {
            if fits_beside(window, grid) {
                return Some(Self::beside(window, grid));
            }
            if fits_below(window, grid) {
                return Some(Self::below(window, grid));
            }
        }
        None
    }

    /// A window that is sure to be large enough.
    pub fn least_window(rules: Rules) -> Size {
        Size::new(CONSOLE.width, Grid::new(rules, Ruling::Bare, 1).size().height + CONSOLE.height)
    }

    /// The least that a card takes, in the place of the status and the input box.
    pub fn least_card(self) -> Rect {
        self.status.union(self.input)
    }

    /// The most that it takes: a long one grows upwards, over the moves.
    pub fn largest_card(self) -> Rect {
        self.with_move_list(self.least_card())
    }

    /// A card that is so many rows high, borders included.
    pub fn card(self, rows: u16) -> Rect {
        bottom_rows(self.largest_card(), rows.max(self.least_card().height))
    }

    /// The most that the status takes. It grows in the same way.
    pub fn largest_status(self) -> Rect {
        self.with_move_list(self.status)
    }

    fn with_move_list(self, area: Rect) -> Rect {
        let top = if self.moves.is_empty() { area.y } else { self.moves.y.min(area.y) };
        Rect { y: top, height: area.bottom() - top, ..area }
    }

    /// What is left for the moves above a message.
    pub fn moves_above(self, message: Rect) -> Rect {
        Rect { height: self.moves.height.min(message.y.saturating_sub(self.moves.y)), ..self.moves }
    }

    /// The board on the left; the score, the moves and the console in a column on its right.
    fn beside(window: Size, mut grid: Grid) -> Self {
        const MARGINS: u16 = 2;
        let board = grid.size();
        let room_for_column = window.width - board.width - GUTTER - MARGINS;
        let column_width = room_for_column.clamp(CONSOLE.width, COLUMN.width);
        let full_height = (LABELS.height + FULL_COLUMN).min(window.height - MARGINS);
        let height = least_height_beside(grid).max(full_height);
        let [title, body, footer] =
            page(window, Size::new(board.width + GUTTER + column_width, height));

        let [left, right] = Layout::horizontal([Length(board.width), Length(column_width)])
            .spacing(GUTTER)
            .areas(body);
        grid.origin = centred(left, board).as_position();
        let [_, beside_cells] = Layout::vertical([Length(LABELS.height), Fill(1)]).areas(right);
        let column = centred(beside_cells, COLUMN);

        let [sidebar, console] = split_off_bottom(column, CONSOLE.height);
        let [score, moves] = if sidebar.height >= SCORE_ROWS {
            Layout::vertical([Length(SCORE_ROWS), Fill(1)]).areas(sidebar)
        } else {
            [Rect::ZERO; 2]
        };
        let [status, input] = status_and_input(console);
        Self { title, grid, score, moves, status, input, footer }
    }

    /// The board above the console, with no score or moves.
    fn below(window: Size, mut grid: Grid) -> Self {
        let board = grid.size();
        // As much room on the right of the grid as its labels take on the left.
        let centred_board = Size::new(board.width + LABELS.width, board.height);
        let width = window.width.min(COLUMN.width.max(centred_board.width) + 2);
        // With no row to spare, the footer takes one of the status's three.
        let console_rows = CONSOLE.height.min(window.height - board.height - FOOTER_ROWS);
        let [title, body, footer] = page(window, Size::new(width, board.height + console_rows));

        grid.origin = Position::new(centred(window.into(), centred_board).x, body.y);
        let [_, console] = split_off_bottom(body, console_rows);
        let [status, input] = status_and_input(console);
        Self { title, grid, score: Rect::ZERO, moves: Rect::ZERO, status, input, footer }
    }
}

fn least_height_beside(grid: Grid) -> u16 {
    grid.size().height.max(LABELS.height + CONSOLE.height)
}

fn fits_beside(window: Size, grid: Grid) -> bool {
    // Large cells want air around the board, in proportion.
    let air = (grid.cell.height - 1) / 2;
    window.width >= grid.size().width + GUTTER + CONSOLE.width
        && window.height >= least_height_beside(grid) + FOOTER_ROWS + air
}

fn fits_below(window: Size, grid: Grid) -> bool {
    window.width >= grid.size().width.max(CONSOLE.width)
        && window.height >= grid.size().height + CONSOLE.height
}

/// Centres a title, a body and a footer. Spare rows go to the title, then between the three.
fn page(window: Size, body: Size) -> [Rect; 3] {
    let spare = window.height - body.height - FOOTER_ROWS;
    let [title, above_footer, below_title] = [1, 2, 3].map(|nth| u16::from(spare >= nth));
    let rows = [title, below_title, body.height, above_footer, FOOTER_ROWS];
    let all = centred(window.into(), Size::new(window.width, rows.iter().sum()));
    let [title, _, band, _, footer] = Layout::vertical(rows.map(Length)).areas(all);
    [title, centred(band, body), footer]
}

fn status_and_input(console: Rect) -> [Rect; 2] {
    let [status, input] = split_off_bottom(console, INPUT_ROWS);
    // In line with the text in the box, as far as the width allows.
    let indent = ((status.width - CONSOLE.width) / 2).min(2);
    [status.inner(Margin::new(indent, 0)), input]
}

fn split_off_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    Layout::vertical([Fill(1), Length(rows)]).areas(area)
}

/// Where buttons are on a card's `row`.
pub fn buttons<'a>(labels: impl Iterator<Item = &'a str>, row: Rect) -> Rc<[Rect]> {
    let widths = labels.map(|label| Length((label.len() + "[  ]".len()) as u16));
    Layout::horizontal(widths).flex(Flex::Center).spacing(1).split(row)
}

/// Where tips of these widths are on the footer's `row`, if they all fit: in the middle, or as near
/// as they can get to starting at `left`.
pub fn tips(widths: &[u16], row: Rect, left: Option<u16>) -> Option<Vec<Rect>> {
    const GAP: u16 = 2;
    let total = widths.iter().map(|width| width + GAP).sum::<u16>().saturating_sub(GAP);
    if total > row.width {
        return None;
    }
    let spare = row.width - total;
    let mut x = row.x + left.map_or(spare / 2, |left| left.min(spare));
    let place = |&width| {
        let area = Rect { x, width, ..row };
        x += width + GAP;
        area
    };
    Some(widths.iter().map(place).collect())
}

/// As much of `size` as fits in the middle of `area`. Unlike `Rect::centered` it solves no
/// constraints, so drawing can use it for every cell.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Up to `rows` from the bottom of `area`.
pub fn bottom_rows(area: Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    Rect { y: area.bottom() - height, height, ..area }
}
