//! Finds buttons and fields by their colour, so that the tests follow a layout as it changes.

/// Smaller patches are text or ornament.
const SMALLEST: usize = 24;

pub struct Screenshot {
    pub width: usize,
    pub height: usize,
    pixels: Vec<[u8; 3]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub centre: (usize, usize),
    pub width: usize,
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

    /// The connected patches of one colour, in reading order.
    pub fn areas(&self, colour: u32) -> Vec<Area> {
        let [_, red, green, blue] = colour.to_be_bytes();
        let is_near = |pixel: &[u8; 3]| {
            pixel[0].abs_diff(red) < 2 && pixel[1].abs_diff(green) < 2 && pixel[2].abs_diff(blue) < 2
        };
        let mut unvisited: Vec<bool> = self.pixels.iter().map(is_near).collect();
        let mut areas = Vec::new();

        for start in 0..unvisited.len() {
            if !unvisited[start] {
                continue;
            }
            let (mut left, mut right, top, mut bottom) = (self.width, 0, start / self.width, 0);
            let mut pending = vec![start];

            while let Some(index) = pending.pop() {
                if unvisited.get_mut(index).is_some_and(std::mem::take) {
                    let (x, y) = (index % self.width, index / self.width);
                    (left, right, bottom) = (left.min(x), right.max(x), bottom.max(y));
                    pending.extend([
                        index + 1,
                        index.wrapping_sub(1),
                        index + self.width,
                        index.wrapping_sub(self.width),
                    ]);
                }
            }
            if right - left >= SMALLEST && bottom - top >= SMALLEST {
                areas.push(Area { centre: ((left + right) / 2, (top + bottom) / 2), width: right - left });
            }
        }
        areas
    }
}
