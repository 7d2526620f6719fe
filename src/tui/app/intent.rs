//! What a key, a click or a paste can mean, and what each meaning does to the state.

use super::dialog::Dialog;
use super::editing::Edit;
use super::panel::PanelEdit;
use super::story::Destination;
use super::{App, Overlay, Source, Subject};
use crate::command::{self, Action, Command};
use crate::game::Notice;
use crate::rules::{Cell, Move};
use crate::text::Page;
use crate::tui::event::Arrow;

/// Only the screen in view gives input a meaning, so none reaches a screen beneath it. It is a
/// plain value, so the footer can ask what a key would do, and two clicks can be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Action),
    /// An answer to the dialog that counts only once there has been time to see it, since its key
    /// ends other screens too.
    ActOnceSeen(Action),
    ChooseInDialog(Dialog),

    Edit(Edit),
    Aim(Arrow),
    Submit,
    /// By a click.
    Play(Cell),
    /// Goes back to the round, with this in the box.
    BeginMove(String),
    /// Goes back to before the move that lost, and plays this cell.
    PlayInstead(Cell),

    GoTo(Destination),
    Scroll(i16),
    Open(Page),
    EditPanel(PanelEdit),
    StartDraft,
    /// Whatever is on top: help, the panel or a story.
    Close,
}

impl Intent {
    /// Whether people mean to do it several times in quick succession.
    pub fn repeats(&self) -> bool {
        matches!(
            self,
            Self::Act(Action::Give(Command::Undo | Command::Redo))
                | Self::GoTo(_)
                | Self::Scroll(_)
                | Self::EditPanel(PanelEdit::Steer(_))
        )
    }
}

impl App {
    pub(super) fn carry_out(&mut self, intent: Intent) {
        // The player has gone on, so a refusal goes.
        self.status.passing = None;
        match intent {
            Intent::Act(action) | Intent::ActOnceSeen(action) => self.act(action),
            Intent::ChooseInDialog(dialog) => self.dialog = dialog,
            Intent::Edit(edit) => self.edit(&edit),
            Intent::Aim(arrow) => self.input.steer(arrow, self.session.game()),
            Intent::Submit => self.submit(),
            Intent::Play(cell) => self.play(cell, Source::Mouse),
            Intent::BeginMove(text) => {
                self.return_to_the_round();
                self.edit(&Edit::Insert(text));
            }
            Intent::PlayInstead(cell) => {
                self.return_to_the_round();
                let better = Move { before: self.game().position(), cell };
                self.play(cell, Source::Mouse);
                self.status.post(Notice::Retried(better));
            }
            Intent::GoTo(destination) => {
                self.story = self.story.map(|story| story.at(destination, self.game()));
            }
            Intent::Scroll(lines) => self.scroll(lines),
            Intent::Open(page) => self.open_help(page),
            Intent::EditPanel(edit) => {
                if let Some(Overlay::Panel(panel)) = &mut self.overlay {
                    panel.apply(&edit);
                }
            }
            Intent::StartDraft => self.start_draft(),
            Intent::Close if self.overlay.is_some() => self.overlay = None,
            Intent::Close => self.close_story(),
        }
    }

    fn act(&mut self, action: Action) {
        // Help would hide the answer.
        self.overlay = None;
        // Esc in the panel leaves all as it was.
        if action != Action::NEW_GAME {
            self.input.clear();
        }
        match action {
            Action::Give(command) => self.obey(command),
            Action::Show(topic) => self.show(topic),
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let Some(notice) = self.session.obey(command) else { return };
        if notice == Notice::BestPlay {
            self.open_story(Subject::BestPlay);
        }
        self.status.post(notice);
    }

    fn edit(&mut self, edit: &Edit) {
        if let Err(refusal) = self.input.edit(edit) {
            self.status.post(Notice::Refused(refusal));
        }
    }

    fn submit(&mut self) {
        let ((line, source), setup) = (self.input.take(), self.game().setup());
        match command::parse(&line, setup.rules, setup.order) {
            Ok(Action::Give(Command::Play(cell))) => self.play(cell, source),
            Ok(action) => self.act(action),
            Err(refusal) => self.status.post(Notice::Refused(refusal)),
        }
    }

    fn play(&mut self, cell: Cell, source: Source) {
        self.input.clear();
        let Some(notice) = self.session.obey(Command::Play(cell)) else { return };
        if !matches!(notice, Notice::Refused(_)) {
            self.last_move = source;
        }
        self.status.post(notice);
    }

    /// From see why, that is the round as it stood before the move that lost.
    fn return_to_the_round(&mut self) {
        self.overlay = None;
        self.close_story();
        if self.game().is_over() {
            self.obey(Command::Retry);
        }
    }

    fn start_draft(&mut self) {
        let Some(Overlay::Panel(panel)) = self.overlay.take() else { return };
        if let Some(notice) = self.session.change_setup(panel.draft) {
            self.input.clear();
            self.status.post(notice);
        }
    }
}
