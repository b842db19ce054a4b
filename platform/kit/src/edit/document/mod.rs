//! What is being edited: a set of files, with their history and their place on disk. Each editor reads its own
//! meaning into them, so undoing, saving and recovering are the same for both.

mod amend;
mod history;
mod home;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use amend::amend;
use anyhow::Result;
use history::History;
pub use home::{EFFECT, Home};

pub type Files = BTreeMap<String, Arc<[u8]>>;
/// A file with no bytes is deleted.
pub type Changes = BTreeMap<String, Option<Arc<[u8]>>>;

pub struct Document {
    home: Home,
    files: Files,
    /// What was last read from the disk, or written to it.
    saved: Files,
    /// What a recovery would give.
    kept: Files,
    history: History,
}

impl Document {
    /// It has no files if nothing is there yet.
    pub fn open(home: Home) -> Result<Self> {
        home.finish_saving()?;
        let files = home.read()?;

        Ok(Self { home, saved: files.clone(), kept: files.clone(), files, history: History::default() })
    }

    /// Gives a new document its first files, which no undo takes away.
    pub fn begin_with(&mut self, files: Files) {
        self.kept = files.clone();
        self.files = files;
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn is_saved(&self) -> bool {
        self.files == self.saved
    }

    /// Makes the changes part of the step that is under way, if `accept` takes the files that result.
    pub fn change(&mut self, changes: &Changes, accept: impl FnOnce(&Files) -> Result<()>) -> Result<()> {
        let files = changed(&self.files, changes);
        if files == self.files {
            return Ok(());
        }

        accept(&files)?;
        self.history.record(difference(&files, &self.files));
        self.files = files;
        Ok(())
    }

    /// The next change begins another step.
    pub fn end_step(&mut self) {
        self.history.end_step(&self.files);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.files);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.files);
    }

    /// A file that saving would replace, though another program has changed it.
    pub fn conflict(&self) -> Result<Option<String>> {
        let theirs = difference(&self.saved, &self.home.read()?);
        let mut ours = difference(&self.saved, &self.files).into_iter();

        Ok(ours
            .find(|(name, bytes)| theirs.get(name).is_some_and(|other| other != bytes))
            .map(|(name, _)| name))
    }

    /// Takes up what other programs have done to files that have not been edited here. Returns whether there was any.
    pub fn refresh(&mut self, accept: impl FnOnce(&Files) -> Result<()>) -> Result<bool> {
        let on_disk = self.home.read()?;
        let mut theirs = difference(&self.saved, &on_disk);
        // What has gone altogether is written again by the next save.
        theirs.retain(|name, _| !on_disk.is_empty() && self.files.get(name) == self.saved.get(name));

        self.end_step();
        self.change(&theirs, accept)?;
        self.end_step();
        self.saved = changed(&self.saved, &theirs);
        Ok(!theirs.is_empty())
    }

    /// All of it or none, and only the files that have changed or are missing.
    pub fn save(&mut self) -> Result<()> {
        let on_disk = self.home.read()?;
        let mut changes = difference(&self.saved, &self.files);
        changes.extend(
            difference(&on_disk, &self.files).into_iter().filter(|(name, _)| !on_disk.contains_key(name)),
        );

        self.home.write(&changes)?;
        self.saved = self.files.clone();
        self.forget_unsaved()
    }

    pub fn save_as(&mut self, home: Home) -> Result<()> {
        home.write(&difference(&Files::new(), &self.files))?;
        self.forget_unsaved()?;

        (self.home, self.saved) = (home, self.files.clone());
        Ok(())
    }

    /// Puts unsaved work where [`Document::unsaved`] finds it after a crash.
    pub fn keep_unsaved(&mut self) -> Result<()> {
        if self.files != self.kept {
            self.kept = self.files.clone();
            self.home.keep(&difference(&self.saved, &self.files))?;
        }
        Ok(())
    }

    pub fn unsaved(&self) -> Result<Option<Changes>> {
        self.home.kept()
    }

    pub fn forget_unsaved(&mut self) -> Result<()> {
        self.kept = self.files.clone();
        self.home.keep(&Changes::new())
    }
}

/// What turns one set of files into another.
pub fn difference(from: &Files, to: &Files) -> Changes {
    let names = from.keys().chain(to.keys()).filter(|&name| from.get(name) != to.get(name));
    names.map(|name| (name.clone(), to.get(name).cloned())).collect()
}

fn changed(files: &Files, changes: &Changes) -> Files {
    let kept = files.iter().filter(|&(name, _)| !changes.contains_key(name));
    let written = changes.iter().filter_map(|(name, bytes)| Some((name, bytes.as_ref()?)));

    kept.chain(written).map(|(name, bytes)| (name.clone(), bytes.clone())).collect()
}
