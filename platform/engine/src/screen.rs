//! The window's surface, and the adapter that draws to it.

use std::sync::Arc;

use glam::UVec2;
use winit::window::Window;
use yanwu_render::{Gpu, NoAdapter};

pub struct Screen {
    pub gpu: Gpu,
    pub format: wgpu::TextureFormat,
    surface: wgpu::Surface<'static>,
    /// The size that the surface is set up for.
    configured: Option<UVec2>,
}

impl Screen {
    pub fn open(window: Arc<Window>) -> Result<Self, NoAdapter> {
        let instance = Gpu::instance();
        let surface = instance.create_surface(window).map_err(NoAdapter::because)?;
        let gpu = Gpu::open(instance, Some(&surface))?;

        let mut formats = surface.get_capabilities(&gpu.adapter).formats.into_iter();
        let format = formats
            .find(wgpu::TextureFormat::is_srgb)
            .ok_or_else(|| NoAdapter::because("it has no sRGB format"))?;

        Ok(Self { gpu, format, surface, configured: None })
    }

    /// Returns nothing if this frame must be skipped.
    pub fn next_frame(&mut self, size: UVec2) -> Result<Option<wgpu::SurfaceTexture>, NoAdapter> {
        if self.configured.replace(size) != Some(size) {
            let config = self.surface.get_default_config(&self.gpu.adapter, size.x, size.y);
            let config = config.ok_or_else(|| NoAdapter::because("it cannot draw to this window"))?;
            let config = wgpu::SurfaceConfiguration {
                format: self.format,
                present_mode: wgpu::PresentMode::AutoVsync,
                ..config
            };
            self.surface.configure(&self.gpu.device, &config);
        }

        match self.surface.get_current_texture() {
            Ok(frame) => Ok(Some(frame)),
            Err(wgpu::SurfaceError::Outdated | wgpu::SurfaceError::Lost | wgpu::SurfaceError::Timeout) => {
                self.configured = None;
                Ok(None)
            }
            Err(error) => Err(NoAdapter::because(error)),
        }
    }
}
