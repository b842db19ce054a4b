//! WGSL for a material or a post step.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use crate::draw::Purpose;
use crate::report::{Cause, require};

const LONGEST: usize = 64 << 10;

pub struct Shader {
    pub name: String,
    pub wgsl: String,
    /// It is compiled for each purpose when first needed.
    pub pipelines: RefCell<HashMap<Purpose, wgpu::RenderPipeline>>,
    /// Once it has failed to compile, it is skipped.
    pub has_failed: Cell<bool>,
}

impl Shader {
    pub fn new(name: &str, wgsl: &str) -> Self {
        Self {
            name: name.to_owned(),
            wgsl: wgsl.trim_start_matches('\u{FEFF}').to_owned(),
            pipelines: RefCell::default(),
            has_failed: Cell::new(false),
        }
    }

    pub fn of_view(name: &str, wgsl: &str) -> Result<Self, Cause> {
        require!(wgsl.len() <= LONGEST, "it is longer than {} KiB", LONGEST >> 10);
        Ok(Self::new(name, wgsl))
    }
}
