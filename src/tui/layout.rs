//! Where things are: one answer for drawing and for clicks.

use ratatui::layout::{Position, Rect, Size};

use super::grid::{Grid, LABELS, Ruling};
use crate::command::Command;
use crate::game::Setup;
use crate::rules::Rules;
use crate::text;

/// The least room for the status and the input box, or for the dialog. Every message fits it.
const CONSOLE: Size = Size::new(30, 6);
/// The most that the column beside the board takes.
const COLUMN: Size = Size::new(38, 23);
/// Rows that the column takes, where there are so many, beside a board with fewer.
const FULL_COLUMN: u16 = 17;
const GUTTER: u16 = 3;
const ENTRY_ROWS: u16 = 3;
pub const SCORE_ROWS: u16 = 5;
/// The dialog's rows where it has room for blank ones.
pub const ROOMY_DIALOG: u16 = 9;

/// The parts of the screen. One that has no room is empty.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub title: Rect,
    pub grid: Grid,
    pub panel: Rect,
    pub status: Rect,
    pub entry: Rect,
    /// Covers the status and the input box, and in a tight window the footer.
    pub dialog: Rect,
    pub footer: Rect,
}

impl Layout {
    /// The best layout that fits: large marks first, then ruled lines, then a side panel.
    pub fn new(window: Size, rules: Rules) -> Option<Self> {
        // Odd heights have a middle row for text, but marks of four rows are far finer than of three.
        let heights = (3..=window.height / u16::from(rules.size())).rev();
        let heights = heights.filter(|&rows| rows % 2 == 1 || rows == 4);
        let mut large = heights.map(|rows| Grid::new(rules, Ruling::Boxed, rows));
        let small = [Ruling::Boxed, Ruling::Inner, Ruling::Bare].map(|r| Grid::new(rules, r, 1));
        let beside = |grid| Self::beside(window, grid);
        let below = |grid| Self::below(window, grid);
        (large.clone().find_map(beside))
            .or_else(|| large.find_map(below))
            .or_else(|| small.into_iter().find_map(|grid| beside(grid).or_else(|| below(grid))))
    }

    /// A window that is sure to be large enough.
    pub fn needs(rules: Rules) -> Size {
        Size::new(CONSOLE.width, Grid::new(rules, Ruling::Bare, 1).size().height + CONSOLE.height)
    }

    /// The board on the left; the panel, the status and the input box in a column on its right.
    fn beside(window: Size, mut grid: Grid) -> Option<Self> {
        let board = grid.size();
        let spare_width = window.width.checked_sub(board.width + GUTTER + CONSOLE.width)?;
        let width = COLUMN.width.min(CONSOLE.width + spare_width.saturating_sub(2));
        let least = board.height.max(LABELS.height + CONSOLE.height);
        // Large cells want air around the board, in proportion.
        let air = (grid.cell.height - 1) / 2;
        window.height.checked_sub(least + 1 + air)?;
        let height = least.max((LABELS.height + FULL_COLUMN).min(window.height - 2));
        let [title, body, footer] = stack(window, Size::new(board.width + GUTTER + width, height));

        grid.origin = Position::new(body.x, body.y + (height - board.height) / 2);
        let lane =
            Rect::new(body.right() - width, body.y + LABELS.height, width, height - LABELS.height);
        let column = centred(lane, COLUMN);
        let (above, console) = split_bottom(column, CONSOLE.height);
        let (status, entry) = status_and_entry(console);
        let panel = if above.height >= SCORE_ROWS { above } else { Rect::ZERO };
        let roomy = column.height >= panel.height.min(SCORE_ROWS) + ROOMY_DIALOG;
        let dialog = if roomy { split_bottom(column, ROOMY_DIALOG).1 } else { console };
        Some(Self { title, grid, panel, status, entry, dialog, footer })
    }

    /// The board above the status and the input box, with no panel.
    fn below(window: Size, mut grid: Grid) -> Option<Self> {
        let board = grid.size();
        window.width.checked_sub(board.width.max(CONSOLE.width))?;
        let spare_rows = window.height.checked_sub(board.height + CONSOLE.height)?;
        let width = window.width.min(COLUMN.width.max(board.width + LABELS.width) + 2);
        // With no row to spare, the footer takes one of the status's three.
        let rows = CONSOLE.height - u16::from(spare_rows == 0);
        let [title, body, footer] = stack(window, Size::new(width, board.height + rows));

        // The grid is centred, and its labels hang to the left.
        let x = (window.width - board.width).saturating_sub(LABELS.width) / 2;
        grid.origin = Position::new(x, body.y);
        let (_, console) = split_bottom(body, rows);
        let (status, entry) = status_and_entry(console);
        let dialog = Rect { height: CONSOLE.height, ..console };
        Some(Self { title, grid, panel: Rect::ZERO, status, entry, dialog, footer })
    }

    /// The dialog's buttons: what each replies, its label, and where it is.
    pub fn buttons(self) -> [(Command, &'static str, Rect); 3] {
        let buttons = [
            (Command::NextRound, " y Yes "),
            (Command::Quit, " n No "),
            (Command::Undo, " < Undo "),
        ];
        let width: u16 = buttons.iter().map(|(_, label)| label.len() as u16 + 1).sum();
        let mut x = centred(self.dialog, Size::new(width - 1, 1)).x;
        // In a tight dialog they sit on the border.
        let y = self.dialog.bottom() - if self.dialog.height < ROOMY_DIALOG { 1 } else { 2 };
        buttons.map(|(reply, label)| {
            let area = Rect::new(x, y, label.len() as u16, 1);
            x = area.right() + 1;
            (reply, label, area)
        })
    }

    pub fn reply_at(self, position: Position) -> Option<Command> {
        let mut buttons = self.buttons().into_iter();
        buttons.find_map(|(reply, _, area)| area.contains(position).then_some(reply))
    }
}

/// The help, in a box with a border and a space on either side.
pub struct HelpLayout {
    pub area: Rect,
    pub footer: Rect,
    pub lines: Vec<String>,
}

impl HelpLayout {
    pub fn new(window: Size, setup: Setup) -> Self {
        let width = window.width.clamp(CONSOLE.width, 80);
        let lines = text::help(setup, usize::from(width - 4));
        let (above, _) = split_bottom(window.into(), 1);
        let area = centred(above, Size::new(width, lines.len() as u16 + 2));
        Self { area, footer: Rect::new(0, area.bottom(), window.width, 1), lines }
    }

    pub fn hidden_lines(&self) -> u16 {
        self.lines.len() as u16 + 2 - self.area.height
    }
}

fn status_and_entry(console: Rect) -> (Rect, Rect) {
    let (status, entry) = split_bottom(console, ENTRY_ROWS);
    // In line with the text in the box, as far as the width allows.
    let indent = (status.width - CONSOLE.width).min(2);
    (Rect { x: status.x + indent, width: status.width - indent, ..status }, entry)
}

/// Centres a title, a body and a footer. Spare rows go to the title, then between the three.
fn stack(window: Size, body: Size) -> [Rect; 3] {
    let spare = window.height - body.height - 1;
    let [title, above_footer, below_title] = [1, 2, 3].map(|nth| u16::from(spare >= nth));
    let height = title + below_title + body.height + above_footer + 1;
    let all = centred(window.into(), Size::new(body.width, height));
    [
        Rect::new(0, all.y, window.width, title),
        Rect { y: all.y + title + below_title, height: body.height, ..all },
        Rect::new(0, all.bottom() - 1, window.width, 1),
    ]
}

/// As much of `size` as fits in the middle of `area`.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The rest of `area`, and up to `rows` from its bottom.
pub fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    let rest = Rect { height: area.height.saturating_sub(rows), ..area };
    (rest, Rect { y: rest.bottom(), height: area.height - rest.height, ..area })
}
