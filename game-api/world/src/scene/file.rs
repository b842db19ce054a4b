//! Opens a glTF file, and finds the triangles and the scripts that its nodes name.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use data_url::DataUrl;
use gltf::mesh::Mode;
use gltf::{Document, Gltf, buffer};
use percent_encoding::percent_decode_str;
use yanwu_sdk::glam::Vec3;

use super::object::Source;
use super::shapes::Geometry;

/// Of all colliders' meshes together, counting a mesh each time that it is used.
const MOST_ELEMENTS: usize = 4_000_000;

pub struct File<'a> {
    name: &'a str,
    others: &'a [(&'a str, &'a [u8])],
    buffers: Vec<Cow<'a, [u8]>>,
    scripts: BTreeMap<String, Arc<str>>,
    elements: usize,
}

impl<'a> File<'a> {
    pub fn open(files: &'a [(&'a str, &'a [u8])]) -> Result<(Self, Document), String> {
        let [(name, bytes), others @ ..] = files else { return Err("no file was given".to_owned()) };
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);

        let Gltf { document, mut blob } = Gltf::from_slice(bytes)
            .map_err(|error| format!("it is not glTF 2.0 that Yanwu can read ({error})"))?;
        let mut file = Self { name, others, buffers: Vec::new(), scripts: BTreeMap::new(), elements: 0 };

        for buffer in document.buffers() {
            let bytes = match buffer.source() {
                buffer::Source::Bin => blob.take().ok_or("its binary chunk is missing")?.into(),
                buffer::Source::Uri(uri) => file.fetch(uri)?,
            };
            if bytes.len() < buffer.length() {
                return Err(format!("buffer {} is cut short", buffer.index()));
            }
            file.buffers.push(bytes);
        }
        Ok((file, document))
    }

    /// `script` is a file's name, or else Lua.
    pub fn script(&mut self, script: &str, node: &str) -> Result<Source, String> {
        let name = script.trim();

        if !name.to_ascii_lowercase().ends_with(".lua") || name.contains('\n') {
            return Ok(Source { file: format!("{}#{node}", self.name), text: script.into() });
        }

        let text = str::from_utf8(self.named(name)?).map_err(|_| format!("{name} is not UTF-8 text"))?;
        let shared = self.scripts.entry(name.to_owned()).or_insert_with(|| text.into());
        Ok(Source { file: name.to_owned(), text: Arc::clone(shared) })
    }

    pub fn geometry(&mut self, mesh: &gltf::Mesh) -> Result<Geometry, String> {
        let mut geometry = Geometry::default();

        for primitive in mesh.primitives() {
            self.count(&primitive)?;
            let (points, corners) = self.read(&primitive).ok_or("its mesh's data is damaged")?;
            let first = geometry.points.len() as u32;

            geometry.points.extend(points);
            let triangles = triangles(primitive.mode(), &corners);
            geometry
                .triangles
                .extend(triangles.into_iter().map(|triangle| triangle.map(|corner| first + corner)));
        }
        Ok(geometry)
    }

    /// The reader trusts an accessor's count, so this comes first.
    fn count(&mut self, primitive: &gltf::Primitive) -> Result<(), String> {
        for accessor in primitive.get(&gltf::Semantic::Positions).into_iter().chain(primitive.indices()) {
            self.elements = self.elements.saturating_add(accessor.count());
        }

        match self.elements {
            ..=MOST_ELEMENTS => Ok(()),
            _ => Err(format!("the colliders' meshes have more than {MOST_ELEMENTS} vertices and indices")),
        }
    }

    fn read(&self, primitive: &gltf::Primitive) -> Option<(Vec<Vec3>, Vec<u32>)> {
        let reader = primitive.reader(|buffer| self.buffers.get(buffer.index()).map(|bytes| &**bytes));
        let points: Vec<_> = reader.read_positions()?.map(Vec3::from).collect();

        let corners: Vec<_> = match primitive.indices() {
            Some(_) => reader.read_indices()?.into_u32().collect(),
            None => (0..points.len() as u32).collect(),
        };
        corners.iter().all(|&corner| (corner as usize) < points.len()).then_some((points, corners))
    }

    fn fetch(&self, uri: &str) -> Result<Cow<'a, [u8]>, String> {
        let Ok(url) = DataUrl::process(uri) else {
            return self.named(&percent_decode_str(uri).decode_utf8_lossy()).map(Cow::from);
        };
        let (bytes, _) =
            url.decode_to_vec().map_err(|error| format!("embedded data is damaged ({error})"))?;

        Ok(bytes.into())
    }

    fn named(&self, name: &str) -> Result<&'a [u8], String> {
        let file = self.others.iter().find(|(given, _)| *given == name);

        file.map(|&(_, bytes)| bytes).ok_or_else(|| format!("it names the file {name:?}, which is missing"))
    }
}

/// Colliders have two sides, so a strip's winding does not matter.
fn triangles(mode: Mode, corners: &[u32]) -> Vec<[u32; 3]> {
    match mode {
        Mode::Triangles => corners.as_chunks().0.to_vec(),
        Mode::TriangleStrip => corners.array_windows().copied().collect(),
        Mode::TriangleFan => {
            corners.array_windows().map(|&[_, second, third]| [corners[0], second, third]).collect()
        }
        _ => Vec::new(),
    }
}
