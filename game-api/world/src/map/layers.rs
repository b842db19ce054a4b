//! A chunk's three grids, as rows of text.

use serde::de::{Deserialize, Deserializer};
use yanwu_sdk::glam::UVec2;

use super::fault::{Fault, Source};
use super::{Chunk, Obstacle, Outline};

const OBSTACLES: [(char, Obstacle); 3] = [('.', Obstacle::None), ('o', Obstacle::Low), ('#', Obstacle::High)];

#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Texts {
    heights: Option<toml::Spanned<String>>,
    surface: Option<toml::Spanned<String>>,
    obstacles: Option<toml::Spanned<String>>,
}

/// A layer means nothing without the outline, so [`read`] fills it in afterwards.
pub(super) fn later<'de, D: Deserializer<'de>, T>(deserializer: D) -> Result<Vec<T>, D::Error> {
    String::deserialize(deserializer).map(|_| Vec::new())
}

/// A layer that is left out is at a height of 0, of the first surface, or open.
pub(super) fn read(chunk: &mut Chunk, source: &Source, outline: &Outline, size: UVec2) -> Result<(), Fault> {
    let Texts { heights, surface, obstacles } = source.parse()?;
    let layer = |name, text| Layer { name, text, source, size };

    chunk.heights = layer("heights", heights).read(outline.level_of(0.0), words, |word| {
        let level = u16::from_str_radix(word, 16).ok().filter(|_| word.len() == 4 && !word.starts_with('+'));
        level.ok_or_else(|| format!("{word:?} is not a height of four hexadecimal digits"))
    })?;
    chunk.surface = layer("surface", surface).read(0, marks, |mark| {
        let index = outline.surfaces.iter().position(|surface| is(mark, surface.mark));
        index.map(|index| index as u8).ok_or_else(|| format!("no surface in map.toml has the mark {mark:?}"))
    })?;
    chunk.obstacles = layer("obstacles", obstacles).read(Obstacle::None, marks, |mark| {
        let found = OBSTACLES.iter().find(|(own, _)| is(mark, *own)).map(|&(_, obstacle)| obstacle);
        found.ok_or_else(|| format!("{mark:?} is not an obstacle: write . for none, o for low or # for high"))
    })?;
    Ok(())
}

/// Each layer's name and its rows.
pub(super) fn write(chunk: &Chunk, outline: &Outline, size: UVec2) -> [(&'static str, String); 3] {
    fn rows<T>(layer: &[T], size: UVec2, gap: &str, cell: impl Fn(&T) -> String) -> String {
        let row = |row: &[T]| row.iter().map(&cell).collect::<Vec<_>>().join(gap) + "\n";
        layer.chunks(size.x as usize).map(row).collect()
    }
    let mark =
        |&index: &u8| outline.surfaces.get(usize::from(index)).map_or('?', |surface| surface.mark).into();

    [
        ("surface", rows(&chunk.surface, size, "", mark)),
        ("obstacles", rows(&chunk.obstacles, size, "", |&obstacle| OBSTACLES[obstacle as usize].0.into())),
        ("heights", rows(&chunk.heights, size, " ", |level| format!("{level:04x}"))),
    ]
}

struct Layer<'a> {
    name: &'static str,
    text: Option<toml::Spanned<String>>,
    source: &'a Source,
    size: UVec2,
}

impl Layer<'_> {
    fn read<T: Clone>(
        &self,
        plain: T,
        split: fn(&str) -> Vec<&str>,
        meaning: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, Fault> {
        let (name, [columns, rows]) = (self.name, self.size.as_usizevec2().to_array());
        let Some(text) = &self.text else { return Ok(vec![plain; columns * rows]) };

        // Cut from the file itself, so that each piece knows where it lies.
        let written = self.source.text[text.span()].trim_matches(['\'', '"']);
        let at = |piece: &str, cause| {
            self.source.at_byte(piece.as_ptr().addr() - self.source.text.as_ptr().addr(), cause)
        };

        let lines: Vec<_> = written.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        if lines.len() != rows {
            return Err(at(written, format!("{name} has {} rows, and this chunk needs {rows}", lines.len())));
        }

        let mut layer = Vec::with_capacity(columns * rows);
        for line in lines {
            let cells = split(line);
            if cells.len() != columns {
                return Err(at(
                    line,
                    format!("this row of {name} has {} points, and needs {columns}", cells.len()),
                ));
            }
            for cell in cells {
                layer.push(meaning(cell).map_err(|cause| at(cell, cause))?);
            }
        }
        Ok(layer)
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

fn marks(line: &str) -> Vec<&str> {
    line.matches(|_| true).collect()
}

fn is(written: &str, mark: char) -> bool {
    written.starts_with(|character: char| character.eq_ignore_ascii_case(&mark))
}
