//! Stands between the files and the `tiled` crate, which trusts their sizes and lacks some of their forms.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Cursor};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};
use tiled::{Loader, ResourceReader};

use super::cells::{self, HEXAGON_TURN};

const LARGEST_FILE: u64 = 256 << 20;
/// In all layers together.
const MOST_CELLS: u64 = 1 << 25;
/// In all tilesets together.
const MOST_TILES: u64 = 1 << 20;
/// In tiles from the origin.
const FURTHEST_CHUNK: u32 = 1_000_000;
/// Of elements within elements.
const DEEPEST: usize = 64;

/// The map, and the id that it gives to the first tile of each tileset, which the crate forgets.
pub fn load(path: &Path) -> Result<(tiled::Map, Vec<u32>)> {
    let mut loader = Loader::with_reader(Vetter::default());

    match loader.load_tmx_map(path) {
        Ok(map) => Ok((map, loader.into_inner().1.first_ids)),
        Err(tiled::Error::ResourceLoadingError { path: own, err }) if own == path => bail!("{err}"),
        Err(tiled::Error::ResourceLoadingError { path, err }) => bail!("it needs {}: {err}", path.display()),
        Err(error) => bail!("{error}; open it in Tiled and save it again"),
    }
}

#[derive(Default)]
struct Vetter {
    first_ids: Vec<u32>,
    cells: u64,
    tiles: u64,
}

#[derive(Clone, Default)]
struct Tag {
    name: String,
    attributes: BTreeMap<String, String>,
}

impl ResourceReader for Vetter {
    type Resource = Cursor<Vec<u8>>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        let vetted = text_of(path).and_then(|text| self.vet(&text));
        vetted.map(Cursor::new).map_err(|error| io::Error::other(format!("{error:#}")))
    }
}

impl Vetter {
    fn vet(&mut self, text: &str) -> Result<Vec<u8>> {
        let mut reader = Reader::from_str(text);
        reader.expand_empty_elements(true);

        self.copy(&mut reader).map_err(|error| {
            let line = text.bytes().take(reader.buffer_position()).filter(|&byte| byte == b'\n').count() + 1;
            anyhow!("line {line}: {error}")
        })
    }

    fn copy(&mut self, reader: &mut Reader<&[u8]>) -> Result<Vec<u8>> {
        let (mut writer, mut open) = (Writer::new(Vec::new()), Vec::<Tag>::new());

        loop {
            match reader.read_event()? {
                Event::Start(start) => {
                    ensure!(open.len() < DEEPEST, "it is nested more than {DEEPEST} deep");
                    let mut tag = Tag::read(&start, reader)?;
                    self.amend(&mut tag, &open)?;

                    if tag.name == "tileset" && tag.get("source").is_some() {
                        // The crate would take its end tag for the end of the map.
                        reader.read_to_end(start.name())?;
                        writer.write_event(Event::Empty(tag.start()))?;
                    } else if let Some(cells) = self.read_cells(&tag, &open, reader)? {
                        writer.write_event(Event::Start(tag.start()))?;
                        writer.write_event(Event::Text(BytesText::from_escaped(cells)))?;
                        writer.write_event(Event::End(BytesEnd::new(&tag.name)))?;
                    } else {
                        writer.write_event(Event::Start(tag.start()))?;
                        open.push(tag);
                    }
                }
                Event::End(end) => {
                    open.pop();
                    writer.write_event(Event::End(end))?;
                }
                Event::Eof => return Ok(writer.into_inner()),
                event => writer.write_event(event)?,
            }
        }
    }

    /// Checks a tag, and puts right what the crate would stumble on.
    fn amend(&mut self, tag: &mut Tag, open: &[Tag]) -> Result<()> {
        let is_in_map = open.first().is_some_and(|root| root.name == "map");

        match tag.name.as_str() {
            "tileset" => {
                if is_in_map && open.len() == 1 {
                    self.first_ids.push(tag.number("firstgid")?);
                }
                // Old tilesets give neither.
                for key in ["tilecount", "columns"] {
                    tag.attributes.entry(key.into()).or_insert_with(|| "0".into());
                }
                self.tiles += u64::from(tag.number::<u32>("tilecount")?);
                ensure!(self.tiles <= MOST_TILES, "the tilesets have more than {MOST_TILES} tiles");
            }
            "object" => {
                if let Ok(id) = tag.number::<u32>("gid") {
                    tag.attributes.insert("gid".into(), (id & !HEXAGON_TURN).to_string());
                }
                // Templates that led to each other would be read without end.
                if !is_in_map {
                    tag.attributes.remove("template");
                }
            }
            // A colour that is not set.
            "property" if tag.get("type") == Some("color") && tag.get("value") == Some("") => {
                tag.attributes.remove("type");
            }
            _ => {}
        }
        Ok(())
    }

    /// If this tag holds a layer's cells, reads to its end and gives them in plain base64.
    fn read_cells(&mut self, tag: &Tag, open: &[Tag], reader: &mut Reader<&[u8]>) -> Result<Option<String>> {
        let is_infinite = open.first().is_some_and(|root| root.get("infinite") == Some("1"));
        let (data, sized) = match (tag.name.as_str(), open.last()) {
            ("data", Some(layer)) if layer.name == "layer" && !is_infinite => (tag, layer),
            ("chunk", Some(data)) if data.name == "data" => {
                let furthest =
                    tag.number::<i32>("x")?.unsigned_abs().max(tag.number::<i32>("y")?.unsigned_abs());
                ensure!(furthest <= FURTHEST_CHUNK, "tiles lie more than {FURTHEST_CHUNK} from the origin");
                (data, tag)
            }
            _ => return Ok(None),
        };

        // The crate keeps cells in blocks of 16 by 16.
        let [width, height] = [sized.number::<u32>("width")?, sized.number("height")?].map(u64::from);
        let [columns, rows] = [width, height].map(|side| side.max(1).next_multiple_of(16));
        self.cells = self.cells.saturating_add(columns.saturating_mul(rows));
        ensure!(self.cells <= MOST_CELLS, "the layers have more than {MOST_CELLS} cells; merge or crop them");

        let (mut text, mut listed) = (String::new(), Vec::new());
        loop {
            match reader.read_event()? {
                Event::Text(part) => text += &part.unescape()?,
                Event::CData(part) => text += str::from_utf8(&part)?,
                Event::Start(start) => {
                    let tile = Tag::read(&start, reader)?;
                    listed.push(if tile.get("gid").is_some() { tile.number("gid")? } else { 0 });
                    reader.read_to_end(start.name())?;
                }
                Event::End(_) | Event::Eof => break,
                _ => {}
            }
        }

        let count = (width * height) as usize;
        let ids = match data.get("encoding") {
            Some(encoding) => cells::decode(&text, encoding, data.get("compression"), count)?,
            None => listed,
        };
        ensure!(ids.len() == count, "the tiles here do not fill {width} by {height} cells exactly");
        Ok(Some(cells::encode(&ids)))
    }
}

impl Tag {
    fn read(start: &BytesStart, reader: &Reader<&[u8]>) -> Result<Self> {
        let mut tag = Self { name: str::from_utf8(start.name().as_ref())?.to_owned(), ..Self::default() };
        ensure!(!tag.name.contains(':'), "<{}> is no part of Tiled's format", tag.name);

        for attribute in start.attributes() {
            let attribute = attribute?;
            let key = str::from_utf8(attribute.key.local_name().as_ref())?.to_owned();
            tag.attributes.insert(key, attribute.decode_and_unescape_value(reader)?.into_owned());
        }
        Ok(tag)
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.attributes.get(key).map(String::as_str)
    }

    fn number<T: std::str::FromStr>(&self, key: &str) -> Result<T> {
        let number = self.get(key).and_then(|text| text.parse().ok());
        number.with_context(|| format!("<{}> needs a whole number as its {key}", self.name))
    }

    /// Whatever a layer's cells were in, they go on in plain base64.
    fn start(&self) -> BytesStart<'_> {
        let start = BytesStart::new(&self.name);
        let own = self.attributes.iter().map(|(key, value)| (key.as_str(), value.as_str()));

        match self.name.as_str() {
            "data" => start.with_attributes([("encoding", "base64")]),
            _ => start.with_attributes(own),
        }
    }
}

fn text_of(path: &Path) -> Result<String> {
    ensure!(path.is_file(), "there is no such file; put it there, or embed it in the map");
    ensure!(fs::metadata(path)?.len() <= LARGEST_FILE, "it is over {} MiB", LARGEST_FILE >> 20);

    let text = String::from_utf8(fs::read(path)?).ok().context("it is not UTF-8 text; save it from Tiled")?;
    let text = text.trim_start_matches('\u{FEFF}');
    ensure!(!text.trim_start().starts_with('{'), "it is JSON; in Tiled, save it as XML");
    Ok(text.to_owned())
}
