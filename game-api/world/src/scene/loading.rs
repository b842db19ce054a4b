//! Turns the nodes of a glTF file into checked objects.

use std::collections::BTreeMap;
use std::panic;
use std::sync::Arc;

use yanwu_sdk::glam::{Mat4, Quat};

use super::extras::Extras;
use super::file::File;
use super::object::{Body, Collider};
use super::placement::{REACH, is_within_reach};
use super::shapes::{self, Form};
use super::{Object, ObjectId, Placement};

const MOST_OBJECTS: usize = 16_384;
const MOST_SCRIPTS: usize = 1024;

/// A level as its file describes it. It never changes, and its clones share it.
#[derive(Clone, Debug)]
pub struct Scene {
    objects: Arc<[Object]>,
    by_name: Arc<BTreeMap<String, ObjectId>>,
    mesh_count: usize,
}

/// Why a scene cannot be loaded. It reads as `arena.glb, node "Gate": its body is "moving", and must be…`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", node.as_ref().map(|node| format!(", node {node:?}")).unwrap_or_default())]
#[non_exhaustive]
pub struct SceneError {
    /// The scene's own file.
    pub file: String,
    /// The node at fault, unless it is the whole file.
    pub node: Option<String>,
    /// What is wrong.
    pub cause: String,
}

/// A node's name and a cause.
type Fault = (Option<String>, String);

impl Scene {
    /// Reads names and bytes: the `.glb` or `.gltf` first, and then the buffers and scripts that it names.
    pub fn load(files: &[(&str, &[u8])]) -> Result<Self, SceneError> {
        // The `gltf` crate panics on some faults that its validation lets through.
        let invalid =
            |_| Err((None, "it is not valid glTF; the Khronos glTF Validator can say where".to_owned()));

        panic::catch_unwind(|| Self::read(files)).unwrap_or_else(invalid).map_err(|(node, cause)| {
            let file = files.first().map_or("a scene", |(name, _)| name).to_owned();
            SceneError { file, node, cause }
        })
    }

    /// Every object, each after its parent.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// The object with this id.
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        self.objects.get(id.index())
    }

    /// The first object of this name, whatever its letter case.
    pub fn find(&self, name: &str) -> Option<&Object> {
        self.object(*self.by_name.get(&name.to_lowercase())?)
    }

    /// How many meshes its file has, for [`Stage::add_gltf_meshes`](yanwu_sdk::view::Stage::add_gltf_meshes).
    pub fn mesh_count(&self) -> usize {
        self.mesh_count
    }

    fn read(files: &[(&str, &[u8])]) -> Result<Self, Fault> {
        let whole = |cause: String| (None, cause);
        let (mut file, document) = File::open(files).map_err(whole)?;
        let scene = document.default_scene().or_else(|| document.scenes().next());

        if document.nodes().len() > MOST_OBJECTS {
            return Err(whole(format!("it has more than {MOST_OBJECTS} nodes")));
        }

        let roots = scene.ok_or_else(|| whole("it has no scene".to_owned()))?.nodes();
        let mut nodes: Vec<_> = roots.map(|node| (node, None)).collect();
        let mut is_seen = vec![false; document.nodes().len()];
        let mut objects: Vec<Object> = Vec::new();

        while let Some((node, parent)) = nodes.get(objects.len()).cloned() {
            let id = ObjectId(objects.len() as u32);
            let at_node = |cause| (Some(name_of(&node)), cause);

            if std::mem::replace(&mut is_seen[node.index()], true) {
                return Err(at_node("it is in the scene twice".to_owned()));
            }
            let parent = parent.map(|parent: ObjectId| &objects[parent.index()]);

            objects.push(read_object(&mut file, &node, id, parent).map_err(at_node)?);
            nodes.extend(node.children().map(|child| (child, Some(id))));
        }
        check_together(&objects)?;

        let by_name = objects.iter().rev().map(|object| (object.name.to_lowercase(), object.id)).collect();
        Ok(Self { objects: objects.into(), by_name: Arc::new(by_name), mesh_count: document.meshes().len() })
    }
}

fn name_of(node: &gltf::Node) -> String {
    node.name().filter(|name| !name.is_empty()).map_or_else(|| node.index().to_string(), str::to_owned)
}

fn read_object(
    file: &mut File,
    node: &gltf::Node,
    id: ObjectId,
    parent: Option<&Object>,
) -> Result<Object, String> {
    let extras = Extras::of(node)?;
    let name = name_of(node);

    let local = Mat4::from_cols_array_2d(&node.transform().matrix());
    let transform = parent.map_or(local, |parent| parent.transform * local);
    let (scale, rotation, position) = transform.to_scale_rotation_translation();

    if !is_within_reach(position) || !is_within_reach(scale) {
        return Err(format!("its position or its scale is beyond {REACH}"));
    }

    let inherited = parent.and_then(|parent| parent.carrier);
    if inherited.is_some() && extras.body.is_some() {
        return Err("it hangs from a moving body, so it cannot have a body of its own".to_owned());
    }

    let body = extras.body.unwrap_or(Body::Fixed);
    let carrier = inherited.or((body != Body::Fixed).then_some(id));

    // A node that is hidden by a scale of 0 has no rotation.
    let rotation =
        Some(rotation.normalize()).filter(|rotation| rotation.is_finite()).unwrap_or(Quat::IDENTITY);

    let mut object = Object {
        id,
        script: extras.script.map(|script| file.script(&script, &name)).transpose()?,
        name,
        parent: parent.map(|parent| parent.id),
        placement: Placement { position, rotation },
        scale,
        transform,
        mesh: node.mesh().map(|mesh| mesh.index()),
        moves: carrier.is_some(),
        extras: extras.own,
        body,
        carrier,
        collider: None,
    };

    if let Some(form) = extras.form {
        if form == Form::Mesh && extras.is_sensor {
            return Err("a mesh is hollow, and cannot be a sensor; use a hull".to_owned());
        }
        let geometry = node.mesh().map(|mesh| file.geometry(&mesh)).transpose()?;
        let (shape, pose) = shapes::fit(form, geometry, &object)?;
        let Extras { is_sensor, friction, bounce, .. } = extras;

        object.collider = Some(Collider { shape, pose, is_sensor, friction, bounce });
    }
    Ok(object)
}

/// What cannot be told from one node alone.
fn check_together(objects: &[Object]) -> Result<(), Fault> {
    let fault = |object: &Object, cause: &str| Err((Some(object.name.clone()), cause.to_owned()));
    let is_dynamic = |object: &Object| matches!(object.body, Body::Dynamic { .. });
    let mut has_solid = vec![false; objects.len()];

    for object in objects {
        let (Some(solid), Some(carrier)) = (object.solid(), object.carrier) else { continue };

        if is_dynamic(&objects[carrier.index()]) && solid.shape.as_trimesh().is_some() {
            return fault(object, "a dynamic body cannot have a mesh collider; use a hull");
        }
        has_solid[carrier.index()] = true;
    }

    if let Some(object) = objects.iter().find(|object| is_dynamic(object) && !has_solid[object.id.index()]) {
        return fault(object, "a dynamic body needs a collider that is not a sensor");
    }

    match objects.iter().filter(|object| object.script.is_some()).nth(MOST_SCRIPTS) {
        Some(object) => fault(object, &format!("the scene has more than {MOST_SCRIPTS} scripts")),
        None => Ok(()),
    }
}
