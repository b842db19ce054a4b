//! Saving a document and leaving it for another, with the questions that guard its work.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Desk, Dialog, Notice};
use crate::edit::browser::Errand;
use crate::edit::document::Home;
use crate::edit::work::{USUAL_SIZE, Work};
use crate::edit::{Message, map};

impl Desk {
    pub(super) fn confirm(&mut self) -> Result<()> {
        let Work { document, editor } = &mut self.work;

        match self.dialog.take() {
            Some(Dialog::Browser(mut browser)) => {
                let answered = browser.answer().map(|path| self.run_errand(browser.errand, path));
                if !matches!(answered, Some(Ok(()))) {
                    browser.complaint = answered.and_then(Result::err).map(|error| format!("{error:#}"));
                    self.dialog = Some(Dialog::Browser(browser));
                }
                Ok(())
            }
            Some(question @ Dialog::Unsaved(_)) => self.save(Some(Box::new(question))),
            Some(Dialog::Conflict(_, question)) => self.save_regardless(question),
            Some(Dialog::Recovery(changes)) => document.change(&changes, |files| editor.accept(files)),
            Some(Dialog::Help) | None => Ok(()),
        }
    }

    fn run_errand(&mut self, errand: Errand, mut path: PathBuf) -> Result<()> {
        let is_map = matches!(self.work.document.home(), Home::Map(_));
        let wants_effect = errand == Errand::NewEffect || (errand == Errand::SaveAs && !is_map);

        if errand == Errand::Add {
            return self.handle(Message::Map(map::Message::Add(path)));
        }
        if wants_effect && path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("toml")) {
            path.add_extension("toml");
        }

        let home = Home::at(&path)?;
        if errand == Errand::Open {
            ensure!(!home.is_vacant(), "there is nothing at {}", path.display());
        } else {
            ensure!(home.is_vacant(), "{} exists; choose another name", home.name());
            ensure!(matches!(home, Home::Effect(_)) == wants_effect, "{} cannot be its name", path.display());
            if !wants_effect {
                yanwu_services::check_map_name(home.path()).map_err(anyhow::Error::msg)?;
            }
        }

        if errand == Errand::SaveAs {
            self.work.document.save_as(home)?;
            self.say_saved();
            return Ok(());
        }
        let size = if let Errand::NewMap(size) = errand { size } else { USUAL_SIZE };
        self.leave_for(Some(Box::new(Work::open(home, self.game.as_deref(), size)?)))
    }

    pub(super) fn save(&mut self, question: Option<Box<Dialog>>) -> Result<()> {
        let Some(file) = self.work.document.conflict()? else { return self.save_regardless(question) };

        self.dialog = Some(Dialog::Conflict(file, question));
        Ok(())
    }

    fn save_regardless(&mut self, question: Option<Box<Dialog>>) -> Result<()> {
        self.work.document.save()?;
        self.say_saved();

        match question.map(|question| *question) {
            Some(Dialog::Unsaved(next)) => self.go_on(next),
            _ => Ok(()),
        }
    }

    fn say_saved(&mut self) {
        self.notice = Some(Notice::Done(format!("Saved {}", self.work.document.home().path().display())));
    }

    pub(super) fn leave_for(&mut self, next: Option<Box<Work>>) -> Result<()> {
        // Work that a crash left stays for the next time.
        if matches!(self.dialog, Some(Dialog::Recovery(_))) {
            return self.go_on(next);
        }
        if !self.work.document.is_saved() {
            self.dialog = Some(Dialog::Unsaved(next));
            return Ok(());
        }
        self.work.document.forget_unsaved()?;
        self.go_on(next)
    }

    pub(super) fn go_on(&mut self, next: Option<Box<Work>>) -> Result<()> {
        let Some(mut next) = next else {
            self.is_closed = true;
            return Ok(());
        };

        // It may be this same document, and saved since it was read.
        next.document.refresh(|files| next.editor.accept(files))?;
        self.dialog = next.document.unsaved()?.map(Dialog::Recovery);
        self.work = *next;
        Ok(())
    }
}
