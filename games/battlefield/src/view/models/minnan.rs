//! The buildings of southern Fujian: red brick on white granite, under swallow-tailed roofs.

use yanwu_craft::Model;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::facade::Bay::{Door, Window};
use super::facade::Frame;
use super::gable::Gable;
use super::masonry::{DRESSED_STONE, mass};
use super::roof::Tiles;
use super::{Detail, lanterns, pagoda, panel};

const RED_BRICK: Colour = Colour::hex(0xC4604A);
const INDOORS: Colour = Colour::hex(0x3A2C2A);
const JADE: Colour = Colour::hex(0x3C9C88);

pub const TERRACOTTA: Tiles =
    Tiles { tile: Colour::hex(0xC8683C), ridge: Colour::hex(0xEADFCB), fascia: palette::TIMBER };
const IMPERIAL: Tiles = Tiles { tile: Colour::hex(0xE88C30), ridge: JADE, fascia: palette::LACQUER };

/// Three bays, of which the middle one has the highest roof.
pub fn house(detail: Detail) -> Model {
    let wing = range(Vec2::new(9.6, 5.4), 3.0, 0.45, TERRACOTTA, detail);
    let middle = range(Vec2::new(4.2, 5.7), 3.6, 0.4, TERRACOTTA, detail);
    let windows = window(detail).in_row(2, 6.9).at(0.0, 1.3, 2.72).in_ring(2);

    wing.with(middle).with(windows).with(doorway(detail).at(0.0, 0.0, 2.87))
}

/// Two storeys, open to the street under a pent roof, with a signboard.
pub fn shop(detail: Detail) -> Model {
    let plan = Vec2::new(7.4, 5.4);
    let front = Frame::PLAIN.wall(plan.x, 2.9, &[Door, Window, Door], detail);
    let gallery = Frame::LACQUERED.wall(plan.x, 1.9, &[Window; 3], detail).at(0.0, 3.5, 0.0);

    let pent = Model::patch(1, 1, TERRACOTTA.tile, |right, up| {
        Vec3::new((right - 0.5) * (plan.x + 0.4), 2.9 + up * 0.7, 1.3 * (1.0 - up))
    });
    let sign = Model::block(0.12, 2.0, 0.7, palette::AZURITE)
        .with(Model::block(0.16, 0.3, 0.36, palette::GOLD).at(0.0, 1.35, 0.0))
        .with(Model::block(0.16, 0.3, 0.36, palette::GOLD).at(0.0, 0.45, 0.0))
        .at(3.4, 3.4, 0.8);
    let lights = lanterns::paper_lantern(detail).in_row(2, 4.6).at(0.0, 2.95, 1.05);

    let street = front.with(gallery).with(pent.backed()).with(sign).with(lights);
    let back = window(detail).in_row(2, 3.6).at(0.0, 3.2, plan.y / 2.0 + 0.02).stretched(1.0, 1.0, -1.0);
    range(plan, 5.4, 0.55, TERRACOTTA, detail).with(street.at(0.0, 0.0, plan.y / 2.0 + 0.1)).with(back)
}

/// The lord's: a high hall between two lower pairs of wings.
pub fn mansion(detail: Detail) -> Model {
    let wing = range(Vec2::new(6.0, 7.0), 3.6, 0.5, TERRACOTTA, detail)
        .with(window(detail).in_row(2, 2.6).at(0.0, 1.5, 3.52))
        .at(10.6, 0.0, 0.0);

    let building = hall(Vec2::new(16.0, 7.6), TERRACOTTA, detail).with(wing.mirrored());
    on_terrace(building, Vec2::new(28.0, 10.0))
}

/// Mazu's, with a gilded pagoda between two dragons on its ridge.
pub fn temple(detail: Detail) -> Model {
    let coils = (0..9_u8).map(|step| {
        let along = f32::from(step) / 8.0;
        (Vec3::new(0.8 + along * 2.2, 0.75 + 0.32 * (along * 11.0).cos(), 0.0), 0.24 * (1.05 - along))
    });
    let dragon = Model::tube(&Vec::from_iter(coils), 4, JADE)
        .with(Model::ball(0.3, 5, palette::GOLD).at(0.8, 1.1, 0.0));
    let crest = dragon.mirrored().with(pagoda::spire(detail).stretched(0.9, 0.6, 0.9));

    let building = hall(Vec2::new(12.0, 6.4), IMPERIAL, detail).with(crest.at(0.0, 8.5, 0.0));
    on_terrace(building, Vec2::new(14.0, 9.0))
}

/// Two red posts, 6.8 apart, under three little roofs.
pub fn archway(detail: Detail) -> Model {
    let roof = |width: f32| {
        Gable { plan: Vec2::new(width, 0.5), rise: 0.8, sweep: 0.35, tiles: IMPERIAL, wall: palette::LACQUER }
            .model(detail)
    };
    let post = mass(Vec2::splat(0.8), 1.0, DRESSED_STONE)
        .with(Model::lathe(&[(0.3, 1.0), (0.27, 6.0)], 6, palette::LACQUER))
        .with(roof(1.8).at(0.0, 6.0, 0.0))
        .with(lanterns::paper_lantern(detail).stretched(1.4, 1.4, 1.4).at(-1.1, 5.0, 0.0));

    let plaque = Model::block(2.4, 1.0, 0.5, palette::GOLD)
        .with(panel(2.1, 0.76, palette::AZURITE).at(0.0, 0.12, 0.27).in_ring(2));
    post.at(3.4, 0.0, 0.0)
        .mirrored()
        .with(Model::block(8.0, 0.5, 0.4, palette::LACQUER).at(0.0, 5.0, 0.0))
        .with(Model::block(4.2, 1.5, 0.3, JADE).with(plaque.at(0.0, 0.1, 0.0)).at(0.0, 5.5, 0.0))
        .with(roof(4.2).at(0.0, 7.0, 0.0))
}

/// A colonnade and a wall of doors, under two tiers of roof.
fn hall(plan: Vec2, tiles: Tiles, detail: Detail) -> Model {
    let (height, clerestory) = (4.4, Vec2::new(plan.x * 0.55, plan.y * 0.55));

    let doors = Frame::LACQUERED.wall(plan.x, height, &[Window, Door, Door, Door, Window], detail);
    let colonnade = Frame::LACQUERED
        .post(height, detail)
        .in_row(6, plan.x / 5.0)
        .with(Frame::LACQUERED.beam(plan.x, detail).at(0.0, height - 0.6, 0.0))
        .with(
            lanterns::paper_lantern(detail)
                .stretched(1.3, 1.3, 1.3)
                .in_row(5, plan.x / 5.0)
                .at(0.0, 3.9, 0.2),
        );
    let upper = Frame::LACQUERED.room(clerestory, 1.9, &[Window; 3], detail).with(
        Gable { plan: clerestory, rise: 1.8, sweep: 0.9, tiles, wall: RED_BRICK }
            .model(detail)
            .at(0.0, 1.9, 0.0),
    );

    range(plan, height, 0.8, tiles, detail)
        .with(doors.at(0.0, 0.0, plan.y / 2.0 + 0.1))
        .with(colonnade.at(0.0, 0.0, plan.y / 2.0 + 0.7))
        .with(upper.at(0.0, height + 0.7, 0.0))
}

/// Blank brick walls on a granite plinth, with their roof.
fn range(plan: Vec2, height: f32, sweep: f32, tiles: Tiles, detail: Detail) -> Model {
    let roof = Gable { plan, rise: plan.y * 0.3, sweep, tiles, wall: palette::PLASTER };

    mass(plan + 0.1, 0.95, DRESSED_STONE)
        .with(Model::block(plan.x, height, plan.y, RED_BRICK))
        .with(Model::block(plan.x + 0.08, 0.3, plan.y + 0.08, palette::PLASTER).at(0.0, height - 0.3, 0.0))
        .with(roof.model(detail).at(0.0, height, 0.0))
}

fn on_terrace(building: Model, plan: Vec2) -> Model {
    let step = mass(Vec2::new(6.0, 1.0), 0.3, DRESSED_STONE).at(0.0, 0.0, plan.y / 2.0);
    mass(plan, 0.6, DRESSED_STONE.mix(palette::ROCK, 0.2)).with(step).with(building.at(0.0, 0.6, 0.0))
}

/// Stone bars in a stone frame.
fn window(detail: Detail) -> Model {
    panel(1.3, 1.2, DRESSED_STONE)
        .with(panel(0.95, 0.86, INDOORS).at(0.0, 0.17, 0.02))
        .with(detail.trim(|| panel(0.1, 0.9, DRESSED_STONE).in_row(3, 0.26).at(0.0, 0.15, 0.04)))
}

/// Between two red couplets, under a pair of lanterns.
fn doorway(detail: Detail) -> Model {
    panel(2.6, 3.0, DRESSED_STONE)
        .at(0.0, 0.0, 0.05)
        .with(panel(1.3, 2.4, INDOORS).at(0.0, 0.0, 0.08))
        .with(panel(0.28, 1.8, palette::VERMILION).in_row(2, 1.9).at(0.0, 0.6, 0.08))
        .with(lanterns::paper_lantern(detail).in_row(2, 3.2).at(0.0, 3.4, 0.5))
}
