//! The dialog in which a file or a folder is chosen.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use iced::widget::{Column, Id, Row, column, container, row, space, text};
use iced::{Center, Fill};
use yanwu_ui::parts::{self, action, press, quiet, warning};
use yanwu_ui::{fonts, style};
use yanwu_world::map::Outline;

use super::Message;
use super::form::{self, TEXT_SIZE, Widget};

/// A folder with more shows only the first. Any name can still be typed.
const MOST_LISTED: usize = 500;
/// In metres.
const SIZES: [u16; 5] = [64, 128, 256, 512, 1000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Open,
    /// With the metres along its side.
    NewMap(u16),
    NewEffect,
    SaveAs,
    /// A model, an effect or a sound, into the map.
    Add,
}

#[derive(Clone, Debug)]
pub enum Step {
    Enter(PathBuf),
    Name(String),
    Errand(Errand),
}

pub struct Browser {
    pub errand: Errand,
    pub complaint: Option<String>,
    folder: PathBuf,
    entries: Vec<(Sort, String)>,
    name: String,
}

/// In the order that they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Map,
    Folder,
    File,
}

impl Browser {
    pub const NAME_FIELD: Id = Id::new("browser/name");

    pub fn new(errand: Errand, folder: &Path) -> Self {
        let mut browser = Self {
            errand,
            complaint: None,
            folder: PathBuf::new(),
            entries: Vec::new(),
            name: String::new(),
        };

        browser.take(Step::Enter(folder.ancestors().find(|own| own.is_dir()).unwrap_or(folder).to_owned()));
        browser
    }

    pub fn take(&mut self, step: Step) {
        self.complaint = None;

        match step {
            Step::Name(name) => self.name = name,
            Step::Errand(errand) => self.errand = errand,
            Step::Enter(folder) => match fs::read_dir(&folder) {
                Ok(entries) => {
                    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
                    self.entries =
                        names.filter_map(|name| Some((self.sort(&folder, &name)?, name))).collect();
                    self.entries.sort();
                    self.folder = folder;
                }
                Err(error) => self.complaint = Some(format!("cannot open {}: {error}", folder.display())),
            },
        }
    }

    /// What has been named. An ordinary folder is entered instead, unless a map is to go there.
    pub fn answer(&mut self) -> Option<PathBuf> {
        let path = self.folder.join(Some(self.name.trim()).filter(|name| !name.is_empty())?);
        let is_passage = match self.errand {
            Errand::Open => !path.join(Outline::FILE).exists(),
            errand => errand == Errand::Add,
        };

        if is_passage && path.is_dir() {
            self.name.clear();
            self.take(Step::Enter(path));
            return None;
        }
        Some(path)
    }

    pub fn view(&self) -> Widget<'_> {
        let (title, verb) = match self.errand {
            Errand::Open => ("Open a map or an effect", "Open"),
            Errand::NewMap(_) | Errand::NewEffect => ("New", "Create"),
            Errand::SaveAs => ("Save as", "Save"),
            Errand::Add => ("Add a model, an effect or a sound", "Add"),
        };
        let name = parts::field("A name, or a whole path", &self.name).id(Self::NAME_FIELD);
        let answers = row![
            space::horizontal(),
            action("Cancel".into(), style::outlined).on_press(Message::Dismiss),
            action(verb.into(), style::primary)
                .on_press_maybe((!self.name.trim().is_empty()).then_some(Message::Confirm)),
        ];

        let sheet = column![parts::heading(title.into())]
            .extend(self.novelties())
            .push(self.listing())
            .push(name.on_input(|name| Message::Browse(Step::Name(name))))
            .extend(self.complaint.clone().map(|complaint| warning(complaint).into()))
            .push(answers.spacing(8));
        parts::over_everything(container(sheet.spacing(12)).padding(24).width(520))
    }

    fn novelties(&self) -> Option<Widget<'_>> {
        let option = |errand, label: &str| {
            form::toggle(label, errand == self.errand, Message::Browse(Step::Errand(errand)))
        };
        let maps = SIZES.map(|size| option(Errand::NewMap(size), &format!("{size} m")));
        let options =
            Row::from_iter([text("Map").size(TEXT_SIZE).into()]).extend(maps).push(space::horizontal());

        matches!(self.errand, Errand::NewMap(_) | Errand::NewEffect).then(|| {
            options.push(option(Errand::NewEffect, "Particle effect")).spacing(6).align_y(Center).into()
        })
    }

    fn listing(&self) -> Widget<'_> {
        let entry = |(sort, name): &(Sort, String)| {
            let is_chosen = *name == self.name;
            let (remark, message) = match sort {
                Sort::Folder => ("folder", Message::Browse(Step::Enter(self.folder.join(name)))),
                _ if is_chosen => ("", Message::Confirm),
                Sort::Map => ("map", Message::Browse(Step::Name(name.clone()))),
                Sort::File => ("", Message::Browse(Step::Name(name.clone()))),
            };
            let line = row![text(fonts::legible(name)).size(14).width(Fill), quiet(remark.into())];

            press(line)
                .padding([3, 8])
                .style(if is_chosen { style::chosen } else { style::plain })
                .on_press(message)
                .into()
        };
        let entries = Column::from_iter(self.entries.iter().take(MOST_LISTED).map(entry))
            .extend(self.entries.is_empty().then(|| quiet("  Nothing here can be opened.".into()).into()));

        let up = self.folder.parent().map(|parent| Message::Browse(Step::Enter(parent.to_owned())));
        let place = quiet(fonts::legible(&self.folder.display().to_string())).wrapping(text::Wrapping::Glyph);
        let list = container(parts::scroll(entries)).padding(4).height(200).width(Fill);

        column![
            row![form::button("Up", up), place].spacing(8).align_y(Center),
            list.style(style::fill(style::FIELD, 6.0))
        ]
        .spacing(6)
        .into()
    }

    fn sort(&self, folder: &Path, name: &str) -> Option<Sort> {
        let path = Some(folder.join(name)).filter(|_| !name.starts_with('.'))?;
        let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default().to_lowercase();

        match self.errand {
            Errand::Add if path.is_dir() => Some(Sort::Folder),
            Errand::Add => super::map::ADDABLE.contains(&extension.as_str()).then_some(Sort::File),
            _ if path.join(Outline::FILE).exists() => Some(Sort::Map),
            _ if path.is_dir() => Some(Sort::Folder),
            _ => (extension == "toml").then_some(Sort::File),
        }
    }
}
