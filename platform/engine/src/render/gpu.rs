//! The adapter, the device and the window's surface.

use std::sync::Arc;

use futures::executor::block_on;
use glam::UVec2;
use winit::window::Window;

use crate::Error;

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub format: wgpu::TextureFormat,
    surface: wgpu::Surface<'static>,
    /// The size that the surface is set up for.
    configured: Option<UVec2>,
}

fn unusable(cause: impl ToString) -> Error {
    Error::Graphics(cause.to_string())
}

impl Gpu {
    pub fn open(window: Arc<Window>) -> Result<Self, Error> {
        // The validation layers cost more than a frame on a software adapter. `WGPU_VALIDATION=1` adds them.
        let descriptor =
            wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..Default::default() };
        let instance = wgpu::Instance::new(&descriptor.with_env());
        let surface = instance.create_surface(window).map_err(unusable)?;

        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: Some(&surface),
            force_fallback_adapter: false,
        };
        let adapter = block_on(instance.request_adapter(&wanted)).map_err(unusable)?;

        let descriptor = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).map_err(unusable)?;

        let mut formats = surface.get_capabilities(&adapter).formats.into_iter();
        let format =
            formats.find(wgpu::TextureFormat::is_srgb).ok_or_else(|| unusable("it has no sRGB format"))?;

        Ok(Self { adapter, device, queue, format, surface, configured: None })
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Returns nothing if this frame must be skipped.
    pub fn next_frame(&mut self, size: UVec2) -> Result<Option<wgpu::SurfaceTexture>, Error> {
        if self.configured.replace(size) != Some(size) {
            let config = self.surface.get_default_config(&self.adapter, size.x, size.y);
            let config = config.ok_or_else(|| unusable("it cannot draw to this window"))?;
            let config = wgpu::SurfaceConfiguration {
                format: self.format,
                present_mode: wgpu::PresentMode::AutoVsync,
                ..config
            };
            self.surface.configure(&self.device, &config);
        }

        match self.surface.get_current_texture() {
            Ok(frame) => Ok(Some(frame)),
            Err(wgpu::SurfaceError::Outdated | wgpu::SurfaceError::Lost | wgpu::SurfaceError::Timeout) => {
                self.configured = None;
                Ok(None)
            }
            Err(error) => Err(unusable(error)),
        }
    }
}
