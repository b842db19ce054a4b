//! The average colour of a tile's picture.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use image::{DynamicImage, GenericImageView, Rgba};
use tiled::{Color, Image, ImageRect, Tileset};
use yanwu_sdk::glam::{I64Vec2, UVec2, UVec3};

use super::meaning::Rgb;
use crate::import::picture;
use crate::import::report::Report;
use crate::import::sketch::grid;

/// Of all pictures together, unpacked.
const MOST_BYTES: u64 = 1 << 30;
/// Along a tile's side.
const SAMPLES: u32 = 16;

#[derive(Default)]
pub struct Swatches {
    pictures: HashMap<PathBuf, Option<DynamicImage>>,
    bytes: u64,
}

impl Swatches {
    /// A tile has none if its picture is missing, or is mostly transparent.
    pub fn colour(&mut self, tileset: &Tileset, id: u32, report: &mut Report) -> Option<Rgb> {
        let tile = tileset.get_tile(id);
        let own = tile.as_ref().and_then(|tile| tile.image.as_ref().zip(tile.image_rect));
        let Image { source, transparent_colour, .. } =
            own.map(|(image, _)| image).or(tileset.image.as_ref())?;

        let picture = self.picture(source, report)?;
        let (corner, size) = match own {
            Some((_, ImageRect { x, y, width, height })) => {
                (I64Vec2::new(x.into(), y.into()), I64Vec2::new(width.into(), height.into()))
            }
            None => place_on_sheet(tileset, id, picture.width()),
        };

        let pixels = grid(UVec2::ZERO, UVec2::splat(SAMPLES)).filter_map(|sample| {
            let at = UVec2::try_from(corner + sample.as_i64vec2() * size / i64::from(SAMPLES)).ok()?;
            picture.in_bounds(at.x, at.y).then(|| picture.get_pixel(at.x, at.y))
        });
        average(pixels, *transparent_colour)
    }

    fn picture(&mut self, path: &Path, report: &mut Report) -> Option<&DynamicImage> {
        let open = || match picture::open(path, MOST_BYTES - self.bytes) {
            Ok(picture) => {
                self.bytes += picture.as_bytes().len() as u64;
                Some(picture)
            }
            Err(error) => {
                report.unused(format!("the picture {}", path.display()), error.to_string());
                None
            }
        };
        self.pictures.entry(path.to_owned()).or_insert_with(open).as_ref()
    }
}

/// A tile's corner and size, in pixels.
fn place_on_sheet(tileset: &Tileset, id: u32, sheet_width: u32) -> (I64Vec2, I64Vec2) {
    let [id, margin, spacing, width] = [id, tileset.margin, tileset.spacing, sheet_width].map(i64::from);
    let size = UVec2::new(tileset.tile_width, tileset.tile_height).as_i64vec2();

    let columns = ((width - margin + spacing) / (size.x + spacing).max(1)).max(1);
    (margin + I64Vec2::new(id % columns, id / columns) * (size + spacing), size)
}

fn average(pixels: impl Iterator<Item = Rgba<u8>>, transparent: Option<Color>) -> Option<Rgb> {
    let transparent = transparent.map(|Color { red, green, blue, .. }| [red, green, blue]);
    let (mut sum, mut count) = (UVec3::ZERO, 0);

    for Rgba([red, green, blue, alpha]) in pixels {
        if alpha > u8::MAX / 2 && transparent != Some([red, green, blue]) {
            sum += UVec3::from([red, green, blue].map(u32::from));
            count += 1;
        }
    }
    (2 * count >= SAMPLES.pow(2)).then(|| (sum / count).to_array().map(|channel| channel as u8))
}
