//! The map and scenario files of the Moving AI benchmarks. `yanwu-bench` reads them with this module too.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use yanwu_sdk::glam::UVec2;
use yanwu_world::paths::Grid;

const MAX_MEBIBYTES: u64 = 64;

pub struct Map {
    pub size: UVec2,
    pub grid: Grid,
}

pub struct Query {
    pub start: UVec2,
    pub goal: UVec2,
}

impl Map {
    pub fn read(path: &Path) -> Result<Self> {
        parse_file(path, Self::parse)
    }

    pub fn read_scenario(&self, path: &Path) -> Result<Vec<Query>> {
        parse_file(path, |text| {
            let mut lines = lines(text).peekable();
            lines.next_if(|(_, line)| line.starts_with("version"));
            ensure!(lines.peek().is_some(), "it has no rows");

            lines.map(|(number, line)| self.query(line).with_context(|| format!("line {number}"))).collect()
        })
    }

    fn parse(text: &str) -> Result<Self> {
        let mut lines = lines(text);
        let size = header(&mut lines)?;

        let mut rows = Vec::new();
        for (number, line) in lines {
            ensure!(
                rows.len() < size.y as usize,
                "line {number}: there are more rows than the height of {}",
                size.y
            );
            rows.push(row(line, size.x).with_context(|| format!("line {number}"))?);
        }
        ensure!(rows.len() == size.y as usize, "it ends after {} of its {} rows", rows.len(), size.y);

        Ok(Self { size, grid: Grid::new(size, |cell| rows[cell.y as usize][cell.x as usize])? })
    }

    fn query(&self, line: &str) -> Result<Query> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let [_bucket, _map, width, height, start_x, start_y, goal_x, goal_y, _length] = fields[..] else {
            bail!(
                "expected 9 fields (bucket, map, width, height, start x and y, goal x and y, length), but found {}",
                fields.len()
            );
        };

        let pair = |x, y| anyhow::Ok(UVec2::new(whole(x)?, whole(y)?));
        let (size, start, goal) = (pair(width, height)?, pair(start_x, start_y)?, pair(goal_x, goal_y)?);

        let UVec2 { x: width, y: height } = self.size;
        ensure!(
            size == self.size,
            "this row is for a map of {} by {}, not {width} by {height}",
            size.x,
            size.y
        );
        for (name, cell) in [("start", start), ("goal", goal)] {
            ensure!(cell.cmplt(size).all(), "the {name} {cell} is outside the map of {width} by {height}");
        }
        Ok(Query { start, goal })
    }
}

fn parse_file<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_MEBIBYTES << 20, "it is larger than {MAX_MEBIBYTES} MiB");

        let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
        parse(text.context("it is not UTF-8 text; save it as that")?.trim_start_matches('\u{feff}'))
    };
    read().with_context(|| path.display().to_string())
}

/// Those that are not blank, trimmed and numbered.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn header<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<UVec2> {
    let (mut width, mut height) = (None, None);

    for (number, line) in lines {
        let place = || format!("line {number}");

        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["type", "octile"] => {}
            ["width", cells] => width = Some(whole(cells).with_context(place)?),
            ["height", cells] => height = Some(whole(cells).with_context(place)?),
            ["map"] => {
                let size = width.zip(height).map(UVec2::from);
                return size.context("`width` and `height` must come before `map`").with_context(place);
            }
            _ => bail!(
                "line {number}: expected `type octile`, `height N`, `width N` or `map`, but found `{line:.40}`"
            ),
        }
    }
    bail!("it ends before the line `map`")
}

fn row(line: &str, width: u32) -> Result<Vec<bool>> {
    let is_open = |(column, mark)| match mark {
        '.' | 'G' | 'S' => Ok(true),
        '@' | 'O' | 'T' | 'W' => Ok(false),
        _ => bail!("{mark:?} in column {column} is neither open (. G S) nor closed (@ O T W)"),
    };
    let row = (1..).zip(line.chars()).map(is_open).collect::<Result<Vec<_>>>()?;

    ensure!(row.len() == width as usize, "this row has {} cells, but the width is {width}", row.len());
    Ok(row)
}

fn whole(text: &str) -> Result<u32> {
    text.parse().ok().with_context(|| format!("`{text:.40}` is not a whole number from 0 to {}", u32::MAX))
}
