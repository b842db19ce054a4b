//! Finds buttons and fields by their colour, so that the tests follow a layout as it changes.

use std::ops::Range;

/// A control's colours: at rest, and under the pointer.
pub type Look = &'static [u32];

/// Lower patches are text or ornament.
const LOWEST: usize = 28;

pub struct Screenshot {
    pub width: usize,
    pub height: usize,
    pixels: Vec<[u8; 3]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub centre: (usize, usize),
    pub width: usize,
    pub height: usize,
}

fn has(look: Look, &[red, green, blue]: &[u8; 3]) -> bool {
    look.contains(&u32::from_be_bytes([0, red, green, blue]))
}

impl Screenshot {
    pub fn from_ppm(bytes: &[u8]) -> Self {
        let parts: Vec<_> = bytes.splitn(5, u8::is_ascii_whitespace).collect();
        let [width, height] = [1, 2].map(|index| str::from_utf8(parts[index]).unwrap().parse().unwrap());

        Self { width, height, pixels: parts[4].as_chunks().0.to_vec() }
    }

    pub fn brightness(&self, (x, y): (usize, usize)) -> u8 {
        self.pixels[y * self.width + x].into_iter().max().unwrap()
    }

    pub fn blue(&self, (x, y): (usize, usize)) -> u8 {
        self.pixels[y * self.width + x][2]
    }

    /// How many rows, from `top` down, have a pixel near this colour: the height of text written in it.
    pub fn rows_with(&self, colour: [u8; 3], top: usize) -> usize {
        let is_near =
            |pixel: &[u8; 3]| pixel.iter().zip(colour).all(|(channel, wanted)| channel.abs_diff(wanted) < 30);
        self.pixels
            .chunks(self.width)
            .skip(top)
            .filter(|row| row[..self.width / 2].iter().any(is_near))
            .count()
    }

    /// The first pixel of one look, in reading order.
    pub fn first_of(&self, look: Look) -> Option<(usize, usize)> {
        let index = self.pixels.iter().position(|pixel| has(look, pixel))?;
        Some((index % self.width, index / self.width))
    }

    /// The mean place of the pixels that match.
    pub fn middle_of(&self, matches: impl Fn([u8; 3]) -> bool) -> Option<(usize, usize)> {
        let places: Vec<_> = (0..self.pixels.len()).filter(|&index| matches(self.pixels[index])).collect();
        let mean =
            |part: &dyn Fn(&usize) -> usize| places.iter().map(part).sum::<usize>().checked_div(places.len());

        mean(&|index| index % self.width).zip(mean(&|index| index / self.width))
    }

    /// The longest level line of one look within these rows.
    pub fn longest_run(&self, look: Look, rows: Range<usize>) -> usize {
        let pixels = &self.pixels[rows.start * self.width..rows.end * self.width];
        pixels.split(|pixel| !has(look, pixel)).map(<[_]>::len).max().unwrap_or(0)
    }

    /// Buttons or fields, which are wider than seats and the logo.
    pub fn controls(&self, look: Look) -> Vec<Area> {
        self.patches(look).into_iter().filter(|area| area.width > 50).collect()
    }

    /// The connected, well filled patches of one look, in reading order.
    pub fn patches(&self, look: Look) -> Vec<Area> {
        let mut unvisited: Vec<bool> = self.pixels.iter().map(|pixel| has(look, pixel)).collect();
        let mut areas = Vec::new();

        for start in 0..unvisited.len() {
            if !unvisited[start] {
                continue;
            }
            let (mut left, mut right, top, mut bottom) = (self.width, 0, start / self.width, 0);
            let (mut pending, mut filled) = (vec![start], 0);

            while let Some(index) = pending.pop() {
                if unvisited.get_mut(index).is_some_and(std::mem::take) {
                    let (x, y) = (index % self.width, index / self.width);
                    filled += 1;
                    (left, right, bottom) = (left.min(x), right.max(x), bottom.max(y));
                    pending.extend([
                        index + 1,
                        index.wrapping_sub(1),
                        index + self.width,
                        index.wrapping_sub(self.width),
                    ]);
                }
            }
            if bottom - top >= LOWEST && filled * 5 > (right - left) * (bottom - top) * 3 {
                areas.push(Area {
                    centre: ((left + right) / 2, (top + bottom) / 2),
                    width: right - left,
                    height: bottom - top,
                });
            }
        }
        areas
    }
}
