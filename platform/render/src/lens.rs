//! Between the world and the stage's pixels.

use glam::camera::rh::{proj, view};
use glam::{Mat4, Vec2, Vec3, Vec4Swizzles};
use yanwu_sdk::view::{Camera, Ray};

/// The nearest thing drawn, as a share of the distance to the camera's target.
const NEAR: f32 = 0.03;

#[derive(Clone, Copy)]
pub struct Lens {
    pub eye: Vec3,
    /// From the world to the camera's own space.
    pub view: Mat4,
    /// From the world to clip space. Depth runs from 1, near, to 0 at infinity, where floats are finest.
    pub matrix: Mat4,
    pub size: Vec2,
}

impl Lens {
    /// The other methods count in the units of `size`.
    pub fn new(camera: &Camera, size: Vec2) -> Self {
        let near = NEAR * camera.eye.distance(camera.target);
        let projection =
            proj::directx::perspective_infinite_reverse(camera.field_of_view, size.x / size.y, near);
        let view = view::look_at_mat4(camera.eye, camera.target, Vec3::Y);

        Self { eye: camera.eye, view, matrix: projection * view, size }
    }

    pub fn ray(&self, pixel: Vec2) -> Ray {
        let clip = (pixel / self.size * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        let through = self.matrix.inverse().project_point3(clip.extend(NEAR));

        Ray { origin: self.eye, direction: (through - self.eye).normalize_or(Vec3::NEG_Y), pick: None }
    }

    /// Where a point appears, if it is in the picture.
    pub fn pixel(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.matrix * point.extend(1.0);
        let flat = clip.xy() / clip.w;

        (clip.w > clip.z && flat.abs().max_element() <= 1.0)
            .then(|| (flat * Vec2::new(1.0, -1.0) + 1.0) / 2.0 * self.size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ray_through_a_points_pixel_hits_that_point() {
        let lens = Lens::new(&Camera::default(), Vec2::new(800.0, 500.0));
        let point = Vec3::new(3.0, 0.0, -2.0);

        let pixel = lens.pixel(point).unwrap();

        assert!(pixel.x > 400.0 && pixel.y < 250.0);
        assert!(lens.ray(pixel).at_height(0.0).unwrap().distance(point) < 1e-3);
        assert_eq!(lens.pixel(lens.eye * 2.0), None);
    }
}
