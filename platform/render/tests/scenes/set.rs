//! A stage, its scene, and a camera to take pictures of it with.

use std::cell::OnceCell;
use std::time::Duration;

pub use glam::{Mat4, Quat, UVec2, Vec2, Vec3, Vec4};
use image::RgbaImage;
pub use yanwu_craft::Model;
use yanwu_render::{Cost, Lens, Report, Scene, Studio};
pub use yanwu_render::{Preset, Quality};
pub use yanwu_sdk::Colour;
pub use yanwu_sdk::view::*;

pub const SIZE: UVec2 = UVec2::new(200, 150);
pub const RED: Colour = Colour::hex(0xC02020);
pub const GREEN: Colour = Colour::hex(0x20C020);
pub const GREY: Colour = Colour::hex(0xB0B0B0);
pub const BLACK: Colour = Colour::hex(0);

pub struct Set {
    pub stage: Stage<()>,
    pub frame: Frame,
    pub scene: Scene,
    pub quality: Quality,
    pub seconds: f32,
    studio: OnceCell<Studio>,
}

pub struct Shot {
    pub pixels: RgbaImage,
    pub cost: Cost,
    lens: Lens,
}

/// Clear air under a black sky.
pub fn lighting() -> Lighting {
    Lighting {
        sun: Vec3::new(-1.0, 1.0, 0.3),
        zenith: BLACK,
        horizon: BLACK,
        visibility: 1e5,
        shadow_reach: 12.0,
        ..Lighting::default()
    }
}

/// A second bone stands at height 1, and the clip `bend` turns it from upright to pointing along +X.
pub fn hinge() -> Rig {
    let bone = |name, parent, translation| Bone {
        name: Name::of(name),
        parent,
        translation,
        rotation: Quat::IDENTITY,
        scale: Vec3::ONE,
    };
    let keys = Keys::Rotation(vec![Quat::IDENTITY, Quat::from_rotation_z(-90.0_f32.to_radians())]);

    Rig {
        bones: vec![bone("foot", None, Vec3::ZERO), bone("arm", Some(0), Vec3::Y)],
        clips: vec![Clip {
            name: Name::of("bend"),
            tracks: vec![Track { bone: 1, times: vec![0.0, 1.0], keys, easing: Easing::Linear }],
        }],
    }
}

pub fn bent(time: f32) -> Pose {
    Pose::new(Playhead::once(Name::of("bend"), time))
}

/// A bar from height 1 to 3, on the hinge's arm.
pub fn arm(width: f32, colour: Colour) -> Part {
    let mut mesh = Mesh::from(Model::block(width, 2.0, width, colour).at(0.0, 1.0, 0.0));
    mesh.vertices.iter_mut().for_each(|vertex| vertex.bones[0] = 1);
    Part::new(mesh)
}

impl Set {
    /// Empty, with no post steps, and seen from +Z and a little above.
    pub fn new() -> Self {
        let mut stage = Stage::detached();
        stage.light(lighting());
        stage.finish_with([]);
        let frame = Frame::new(Camera::new(Vec3::new(0.0, 4.0, 9.0), Vec3::Y, 0.8));

        Self {
            stage,
            frame,
            scene: Scene::default(),
            quality: Quality::new(Preset::Medium),
            seconds: 0.0,
            studio: OnceCell::new(),
        }
    }

    pub fn with_floor() -> Self {
        let mut set = Self::new();
        let floor = set.node(Model::sheet(Vec2::splat(200.0), 1, 1, GREY));
        set.stage.add_scenery(floor);
        set
    }

    pub fn node(&mut self, model: Model) -> Node {
        Node::new(self.stage.add_mesh(model))
    }

    /// Two units a side, standing on the origin.
    pub fn cube(&mut self, colour: Colour) -> Node {
        self.node(Model::block(2.0, 2.0, 2.0, colour))
    }

    pub fn settle(&mut self) -> &mut Scene {
        self.stage.changes_for(self.frame.clone()).into_iter().for_each(|change| self.scene.apply(change));
        self.scene.advance(Duration::from_secs_f32(self.seconds));
        &mut self.scene
    }

    pub fn pick(&mut self, point: Vec3) -> Option<Pick> {
        let scene = self.settle();
        let lens = Lens::new(&scene.camera(), SIZE.as_vec2());
        scene.pick(lens.ray(lens.pixel(point).unwrap())).pick
    }

    pub fn studio(&mut self) -> &mut Studio {
        self.studio.get_or_init(|| Studio::open(SIZE).unwrap());
        self.studio.get_mut().unwrap()
    }

    pub fn shoot(&mut self) -> Shot {
        let (shot, reports) = self.shoot_with_reports();
        assert_eq!(reports, []);
        shot
    }

    pub fn shoot_with_reports(&mut self) -> (Shot, Vec<Report>) {
        self.settle();
        self.studio();
        let studio = self.studio.get_mut().unwrap();
        let cost = studio.draw(&mut self.scene, &self.quality).unwrap();
        let lens = Lens::new(&self.scene.camera(), SIZE.as_vec2());

        (Shot { pixels: studio.picture().unwrap(), cost, lens }, self.scene.take_reports())
    }

    pub fn shoot_through(&mut self, steps: &[Post]) -> Shot {
        self.stage.finish_with(steps.iter().copied());
        self.shoot()
    }
}

impl Shot {
    /// Red, green and blue where a point of the world appears.
    pub fn at(&self, x: f32, y: f32, z: f32) -> [u8; 3] {
        let pixel = self.lens.pixel(Vec3::new(x, y, z)).unwrap().as_uvec2();
        let [red, green, blue, _] = self.pixels[(pixel.x, pixel.y)].0;
        [red, green, blue]
    }

    pub fn count(&self, test: impl Fn([u8; 3]) -> bool) -> usize {
        self.pixels.pixels().filter(|pixel| test([pixel[0], pixel[1], pixel[2]])).count()
    }

    /// The pixels that differ by more than drivers do.
    pub fn changes(&self, other: &Self) -> Vec<UVec2> {
        let differs = |x, y| {
            (0..3).any(|channel| self.pixels[(x, y)][channel].abs_diff(other.pixels[(x, y)][channel]) > 4)
        };
        self.pixels
            .enumerate_pixels()
            .filter(|&(x, y, _)| differs(x, y))
            .map(|(x, y, _)| UVec2::new(x, y))
            .collect()
    }
}

pub fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red > 60 && red / 2 > green.max(blue)
}

pub fn is_green([red, green, blue]: [u8; 3]) -> bool {
    is_red([green, red, blue])
}

pub fn is_dark(colour: [u8; 3]) -> bool {
    colour.iter().all(|&channel| channel < 70)
}
