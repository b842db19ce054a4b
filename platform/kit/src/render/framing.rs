//! Puts a camera, a light and a floor round something of any size.

use yanwu_render::{Lens, Scene};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{UVec2, Vec3};
use yanwu_sdk::view::{Camera, Lighting, Mesh, Node, Stage, Vertex};

const FIELD_OF_VIEW: f32 = 0.5;
/// From the subject towards the camera. glTF's models face +Z.
const VIEWPOINT: Vec3 = Vec3::new(0.62, 0.36, 1.0);
/// The share of the picture, along each side, that the subject may fill.
const FILL: f32 = 0.88;

pub fn set_round(scene: &Scene, backdrop: Colour, size: UVec2, stage: &mut Stage<()>) -> Camera {
    let bounds = scene.bounds();
    let (centre, radius) = (Vec3::from(bounds.centre()), bounds.half_size().length().max(1e-6));
    let camera = nearest_camera(centre, VIEWPOINT.normalize() * radius, size, || scene.points());

    stage.light(Lighting {
        sun: Vec3::new(-0.25, 0.8, 0.6),
        shade: Colour::hex(0xAAB2C8),
        zenith: backdrop,
        horizon: backdrop,
        visibility: camera.eye.distance(centre) * 12.0,
        shadow_reach: radius * 2.5,
        ..Lighting::default()
    });
    let floor = stage.add_mesh(floor(backdrop));
    stage.add_scenery(
        Node::new(floor).scaled(radius * 400.0).at(centre.with_y(bounds.low.y - radius * 0.003)),
    );

    camera
}

/// The camera that shows every point, from as few times `offset` away from `centre` as will do.
pub fn nearest_camera<P: Iterator<Item = Vec3>>(
    centre: Vec3,
    offset: Vec3,
    size: UVec2,
    points: impl Fn() -> P,
) -> Camera {
    let fits = |camera: &Camera| {
        let lens = Lens::new(camera, size.as_vec2());
        let is_inside = |point| {
            lens.pixel(point).is_some_and(|pixel| (pixel / lens.size - 0.5).abs().max_element() < FILL / 2.0)
        };
        points().all(is_inside)
    };

    let camera_at = |step| Camera::new(centre + offset * 1.02_f32.powi(step), centre, FIELD_OF_VIEW);
    let cameras: Vec<_> = (0..400).map(camera_at).collect();
    cameras[cameras.partition_point(|camera| !fits(camera)).min(cameras.len() - 1)]
}

fn floor(colour: Colour) -> Mesh {
    let vertices =
        [Vec3::X, Vec3::NEG_Z, Vec3::NEG_X, Vec3::Z].map(|corner| Vertex::new(corner, Vec3::Y, colour));
    Mesh { vertices: vertices.into(), triangles: vec![[0, 1, 2], [0, 2, 3]] }
}
