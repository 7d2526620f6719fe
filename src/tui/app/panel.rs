//! The new-game panel: a draft of the next game, and what each edit does to it.

use super::editing::Edit;
use crate::game::{Controller, Name, NameFault, PerSeat, Seat, Setup, Starter};
use crate::rules::Rules;
use crate::text::new_game;
use crate::tui::event::Arrow;
use crate::tui::layout::{PanelRegions, RowRegions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Player(Seat),
    Starter,
    Size,
    Win,
}

impl Row {
    pub const ALL: [Self; 5] =
        [Self::Player(Seat::One), Self::Player(Seat::Two), Self::Starter, Self::Size, Self::Win];

    pub fn regions(self, panel: PanelRegions) -> RowRegions {
        let above = Self::ALL.into_iter().take_while(|&other| other != self).count();
        let widest = if self == Self::Starter { new_game::IN_TURN } else { new_game::A_PERSON };
        panel.row(above as u16, widest.len() as u16)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub draft: Setup,
    pub row: Row,
    /// The names as they are typed, with any spaces at their ends.
    pub names: PerSeat<String>,
    /// Why the last edit of a name was refused.
    pub fault: Option<NameFault>,
}

impl Panel {
    /// It opens on Player 2, since most who open it want the computer to play.
    pub fn new(setup: &Setup) -> Self {
        let names = PerSeat::from_fn(|seat| setup.players[seat].name_or_blank().to_owned());
        Self { draft: setup.clone(), row: Row::Player(Seat::Two), names, fault: None }
    }

    pub fn choose(&mut self, row: Row) {
        self.row = row;
        self.fault = None;
    }

    pub fn steer(&mut self, arrow: Arrow) {
        match arrow {
            Arrow::Up => self.choose(cycled(Row::ALL, self.row, -1)),
            Arrow::Down => self.choose(cycled(Row::ALL, self.row, 1)),
            Arrow::Left => self.change(-1),
            Arrow::Right => self.change(1),
        }
    }

    pub fn edit(&mut self, edit: &Edit) {
        let Row::Player(seat) = self.row else { return };
        self.fault = self.rename(seat, edit.apply(&self.names[seat])).err();
    }

    fn rename(&mut self, seat: Seat, typed: String) -> Result<(), NameFault> {
        Name::check(&typed)?;
        self.draft.players[seat].name = Name::parse(&typed)?;
        self.names[seat] = typed;
        Ok(())
    }

    fn change(&mut self, steps: isize) {
        let draft = &mut self.draft;
        let size = draft.rules.size();
        match self.row {
            Row::Player(seat) => {
                let controller = &mut draft.players[seat].controller;
                *controller = cycled(Controller::LOCAL, *controller, steps);
            }
            Row::Starter => {
                draft.starter = cycled([Starter::PlayerOne, Starter::InTurn], draft.starter, steps);
            }
            Row::Size => {
                let size = cycled(Rules::MIN..=Rules::MAX, size, steps);
                draft.rules = Rules::with_size(size).unwrap_or(draft.rules);
            }
            Row::Win => {
                let win = cycled(Rules::MIN..=size, draft.rules.win(), steps);
                draft.rules = Rules::new(size, win).unwrap_or(draft.rules);
            }
        }
        self.fault = None;
    }
}

/// The choice that is `steps` after `current`, going round at the ends.
fn cycled<T: Copy + PartialEq>(
    choices: impl IntoIterator<Item = T>,
    current: T,
    steps: isize,
) -> T {
    let choices: Vec<_> = choices.into_iter().collect();
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as isize + steps).rem_euclid(choices.len() as isize) as usize]
}
