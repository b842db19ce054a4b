//! Writes meshes and objects as a binary glTF file.

use std::collections::HashMap;

use serde_json::{Value, json};
use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::view::{Mesh, Vertex};

const UNSIGNED_SHORT: u32 = 5123;
const FLOAT: u32 = 5126;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

#[derive(Clone, Copy)]
pub struct MeshIndex(usize);

#[derive(Default)]
pub struct Glb {
    nodes: Vec<Value>,
    meshes: Vec<Value>,
    accessors: Vec<Value>,
    views: Vec<Value>,
    buffer: Vec<u8>,
    /// How many objects have each name.
    names: HashMap<String, u32>,
}

/// A node that is still being described.
pub struct Object<'a>(&'a mut Value);

impl Glb {
    pub fn mesh(&mut self, name: &str, model: Model) -> MeshIndex {
        let (vertices, indices) = welded(&model.into());
        let count = vertices.len();
        let floats = |of: fn(&Vertex) -> Vec3| {
            vertices.iter().flat_map(|vertex| of(vertex).to_array()).flat_map(f32::to_le_bytes).collect()
        };
        let corner =
            |pick: fn(Vec3, Vec3) -> Vec3| vertices.iter().map(|vertex| vertex.position).reduce(pick);

        let positions = json!({
            "type": "VEC3", "componentType": FLOAT, "count": count, "min": corner(Vec3::min), "max": corner(Vec3::max),
        });
        let normals = json!({ "type": "VEC3", "componentType": FLOAT, "count": count });
        let colours =
            json!({ "type": "VEC4", "componentType": UNSIGNED_SHORT, "normalized": true, "count": count });
        let corners = json!({ "type": "SCALAR", "componentType": UNSIGNED_SHORT, "count": indices.len() });
        let channels = vertices.iter().flat_map(|vertex| vertex.colour.0).map(linear);

        let primitive = json!({
            "attributes": {
                "POSITION": self.accessor(positions, VERTICES, floats(|vertex| vertex.position)),
                "NORMAL": self.accessor(normals, VERTICES, floats(|vertex| vertex.normal)),
                "COLOR_0": self.accessor(colours, VERTICES, channels.flat_map(u16::to_le_bytes).collect()),
            },
            "indices": self.accessor(corners, INDICES, indices.into_iter().flat_map(u16::to_le_bytes).collect()),
            "material": 0,
        });
        self.meshes.push(json!({ "name": name, "primitives": [primitive] }));
        MeshIndex(self.meshes.len() - 1)
    }

    /// Objects that share a name are numbered, as Blender numbers them.
    pub fn object(&mut self, name: &str, position: impl Into<Vec3>) -> Object<'_> {
        let earlier = self.names.entry(name.to_owned()).and_modify(|count| *count += 1).or_default();
        let name = if *earlier == 0 { name.to_owned() } else { format!("{name}.{earlier:03}") };

        Object(self.nodes.push_mut(json!({ "name": name, "translation": position.into() })))
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let document = json!({
            "asset": { "version": "2.0", "generator": "yanwu-tanks" },
            "scene": 0,
            "scenes": [{ "name": "Arena", "nodes": Vec::from_iter(0..self.nodes.len()) }],
            "nodes": self.nodes,
            "meshes": self.meshes,
            "materials": [{ "name": "Painted", "pbrMetallicRoughness": { "metallicFactor": 0 } }],
            "accessors": self.accessors,
            "bufferViews": self.views,
            "buffers": [{ "byteLength": self.buffer.len() }],
        });
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');

        let word = |number: usize| (number as u32).to_le_bytes();
        let chunks =
            [&word(text.len())[..], b"JSON", &text, &word(self.buffer.len()), b"BIN\0", &self.buffer]
                .concat();
        [b"glTF", &word(2)[..], &word(12 + chunks.len()), &chunks].concat()
    }

    fn accessor(&mut self, mut accessor: Value, target: u32, bytes: Vec<u8>) -> usize {
        let offset = self.buffer.len();
        accessor["bufferView"] = self.views.len().into();

        self.views
            .push(json!({ "buffer": 0, "byteOffset": offset, "byteLength": bytes.len(), "target": target }));
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);

        self.accessors.push(accessor);
        self.accessors.len() - 1
    }
}

impl Object<'_> {
    pub fn showing(self, mesh: MeshIndex) -> Self {
        self.0["mesh"] = mesh.0.into();
        self
    }

    /// About the upright, anticlockwise from above.
    pub fn turned(self, degrees: f32) -> Self {
        self.0["rotation"] = json!(Quat::from_rotation_y(degrees.to_radians()));
        self
    }

    pub fn scaled(self, scale: impl Into<Vec3>) -> Self {
        self.0["scale"] = json!(scale.into());
        self
    }

    /// Gives it a custom property.
    pub fn with(self, key: &str, value: impl Into<Value>) -> Self {
        self.0["extras"][key] = value.into();
        self
    }
}

/// Each distinct vertex that a triangle uses, and the triangles' corners among them.
fn welded(mesh: &Mesh) -> (Vec<Vertex>, Vec<u16>) {
    let (mut vertices, mut known) = (Vec::new(), HashMap::new());

    let indices = mesh.triangles.as_flattened().iter().map(|&index| {
        let vertex = mesh.vertices[index as usize];
        let key =
            ([vertex.position * 1e3, vertex.normal * 50.0].map(|v| v.round().as_ivec3()), vertex.colour.0);

        *known.entry(key).or_insert_with(|| {
            vertices.push(vertex);
            u16::try_from(vertices.len() - 1).expect("each piece is small")
        })
    });
    let indices = indices.collect();
    (vertices, indices)
}

/// glTF keeps colours in linear light.
fn linear(channel: u8) -> u16 {
    let value = f32::from(channel) / 255.0;
    let light = if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };

    (light * f32::from(u16::MAX)).round() as u16
}
