//! The new-game panel: a draft of the next game, and what each edit does to it.

use super::editing::Edit;
use crate::engine::Level;
use crate::game::{Controller, Name, NameFault, PerSeat, Seat, Setup, Starter};
use crate::rules::Rules;
use crate::text::new_game;
use crate::tui::event::Arrow;
use crate::tui::layout::{FormRegions, RowRegions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormRow {
    Player(Seat),
    Starter,
    Size,
    Win,
}

impl FormRow {
    pub const ALL: [Self; 5] =
        [Self::Player(Seat::One), Self::Player(Seat::Two), Self::Starter, Self::Size, Self::Win];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PanelEdit {
    Choose(FormRow),
    Steer(Arrow),
    Name(Edit),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub draft: Setup,
    pub row: FormRow,
    /// Each seat's person as their name is typed. It is kept while the computer has the seat.
    pub names: PerSeat<String>,
    /// Only the command line names a computer.
    computer_names: PerSeat<Option<Name>>,
    /// Why the last edit of a name was refused.
    pub fault: Option<NameFault>,
}

impl Panel {
    /// It opens on Player 2, since most who open it want the computer to play.
    pub fn new(setup: &Setup) -> Self {
        let (mut names, mut computer_names) = (PerSeat::default(), PerSeat::default());
        for seat in Seat::BOTH {
            let player = &setup.players[seat];
            match player.level() {
                None => names[seat] = player.name_or_blank().to_owned(),
                Some(_) => computer_names[seat] = player.name.clone(),
            }
        }
        Self {
            draft: setup.clone(),
            row: FormRow::Player(Seat::Two),
            names,
            computer_names,
            fault: None,
        }
    }

    /// The seat whose person can be named in `row`.
    pub fn person_in(&self, row: FormRow) -> Option<Seat> {
        match row {
            FormRow::Player(seat) if self.draft.players[seat].level().is_none() => Some(seat),
            _ => None,
        }
    }

    /// A value's room is fixed, so that its arrows stay under the mouse, but a name takes some.
    pub fn regions_of(&self, row: FormRow, form: FormRegions) -> RowRegions {
        let above = FormRow::ALL.into_iter().take_while(|&other| other != row).count();
        let widest = match self.person_in(row) {
            Some(_) => new_game::who_plays(None),
            None => new_game::who_plays(Some(Level::Medium)),
        };
        form.row(above as u16, widest.len() as u16)
    }

    pub fn apply(&mut self, edit: &PanelEdit) {
        self.fault = None;
        match *edit {
            PanelEdit::Choose(row) => self.row = row,
            PanelEdit::Steer(Arrow::Up) => self.row = cycled(FormRow::ALL, self.row, -1),
            PanelEdit::Steer(Arrow::Down) => self.row = cycled(FormRow::ALL, self.row, 1),
            PanelEdit::Steer(Arrow::Left) => self.change(-1),
            PanelEdit::Steer(Arrow::Right) => self.change(1),
            PanelEdit::Name(ref edit) => self.edit_name(edit),
        }
    }

    fn edit_name(&mut self, edit: &Edit) {
        let Some(seat) = self.person_in(self.row) else { return };
        let typed = edit.apply(&self.names[seat]);
        self.fault = Name::parse_unfinished(&typed).err();
        if self.fault.is_none() {
            self.names[seat] = typed;
            self.name_the_draft(seat);
        }
    }

    fn name_the_draft(&mut self, seat: Seat) {
        let player = &mut self.draft.players[seat];
        player.name = match player.level() {
            None => Name::parse_unfinished(&self.names[seat]).unwrap_or_default(),
            Some(_) => self.computer_names[seat].clone(),
        };
    }

    fn change(&mut self, steps: isize) {
        let draft = &mut self.draft;
        let size = draft.rules.size();
        match self.row {
            FormRow::Player(seat) => {
                let controller = &mut draft.players[seat].controller;
                *controller = cycled(Controller::LOCAL, *controller, steps);
                self.name_the_draft(seat);
            }
            FormRow::Starter => {
                draft.starter = cycled([Starter::PlayerOne, Starter::InTurn], draft.starter, steps);
            }
            FormRow::Size => {
                let size = cycled(Rules::MIN..=Rules::MAX, size, steps);
                draft.rules = Rules::with_size(size).unwrap_or(draft.rules);
            }
            FormRow::Win => {
                let win = cycled(Rules::MIN..=size, draft.rules.win(), steps);
                draft.rules = Rules::new(size, win).unwrap_or(draft.rules);
            }
        }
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
