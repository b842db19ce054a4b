//! The adapter and its device.

use futures::executor::block_on;

#[derive(Clone)]
pub struct Gpu {
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

#[derive(Debug, thiserror::Error)]
#[error("no usable graphics adapter ({0}); update the graphics driver, or install mesa-vulkan-drivers")]
pub struct NoAdapter(String);

impl NoAdapter {
    pub fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl Gpu {
    /// The validation layers cost more than a frame on a software adapter. `WGPU_VALIDATION=1` adds them.
    pub fn instance() -> wgpu::Instance {
        let descriptor =
            wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..Default::default() };
        wgpu::Instance::new(&descriptor.with_env())
    }

    /// Opens the fastest adapter that can draw to `surface`.
    pub fn open(instance: wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, NoAdapter> {
        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            force_fallback_adapter: false,
        };
        let adapter = block_on(instance.request_adapter(&wanted)).map_err(NoAdapter::because)?;

        let needed = wgpu::DownlevelFlags::VERTEX_STORAGE | wgpu::DownlevelFlags::INDEPENDENT_BLEND;
        if !adapter.get_downlevel_capabilities().flags.contains(needed) {
            return Err(NoAdapter::because(format!("{} is older than OpenGL 4.3", adapter.get_info().name)));
        }

        let descriptor = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).map_err(NoAdapter::because)?;

        Ok(Self { instance, adapter, device, queue })
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }
}
