//! Reads glTF 2.0. Every node becomes a bone, so one path draws skins, moving nodes and still ones.

mod clips;
mod primitives;
mod sources;

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use glam::{Affine3A, Mat4, Quat};
use gltf::{Document, Gltf};
use primitives::{Binding, Primitives};
use sources::Sources;
use yanwu_sdk::view::{Bone, Name, Rig};

use crate::report::{Cause, require};
use crate::resources::{Joint, Model, Skeleton, Stance};

/// Names and bytes. The model's own file comes first.
pub type Files<'a> = [(&'a str, &'a [u8])];

/// What a tool needs to know of a file before it loads it.
pub struct Contents {
    /// The other files that it names, relative to its own folder.
    pub files: Vec<String>,
    /// Its clips' names.
    pub clips: Vec<String>,
    /// And its nodes'.
    pub bones: Vec<String>,
}

impl Contents {
    fn of(document: &Document) -> Self {
        let bones = document.nodes().map(|node| name_or_index(node.name(), node.index())).collect();
        Self { files: sources::named_files(document), clips: clips::names(document), bones }
    }
}

pub fn contents_of(file: &[u8]) -> Result<Contents, Cause> {
    contained(|| Ok(Contents::of(&parse(file)?.document)))
}

/// Adds the features that the model is drawn without to `left_out`.
pub fn import(files: &Files, left_out: &mut Vec<String>) -> Result<Model, Cause> {
    read(files, left_out, assemble)
}

/// Likewise its first `count` meshes, each by itself, and without its nodes.
pub fn import_meshes(files: &Files, count: usize, left_out: &mut Vec<String>) -> Result<Vec<Model>, Cause> {
    read(files, left_out, |_, document, sources, unsupported| {
        let available = document.meshes().len();
        require!(count <= available, "{count} of its meshes were asked for, and it has {available}");

        let mut primitives = Primitives::new(sources, unsupported);
        let mut models = Vec::new();
        let (mut vertices, mut triangles) = (0, 0);

        for mesh in document.meshes().take(count) {
            primitives.add(&mesh, &Binding { joints: 0..1, is_skinned: false, is_mirrored: false })?;
            let pieces = primitives.take_pieces();

            // Any number of meshes can share one accessor, so a small file could fill all memory.
            vertices += pieces.iter().map(|piece| piece.points.len()).sum::<usize>();
            triangles += pieces.iter().map(|piece| piece.triangles.len()).sum::<usize>();
            Model::check_counts(vertices, triangles)?;

            models.push(Model::new(pieces, None)?);
        }
        Ok(models)
    })
}

fn read<T>(
    files: &Files,
    left_out: &mut Vec<String>,
    build: impl FnOnce(&str, &Document, &Sources, &mut BTreeSet<String>) -> Result<T, Cause>,
) -> Result<T, Cause> {
    contained(|| {
        let &(name, file) = files.first().ok_or("it has no file")?;
        let Gltf { document, blob } = parse(file)?;
        let sources = Sources::gather(&document, blob, files)?;
        let mut unsupported: BTreeSet<_> = document.extensions_used().map(str::to_owned).collect();

        unsupported.extend(document.cameras().next().map(|_| "cameras".to_owned()));

        let built = build(name, &document, &sources, &mut unsupported)?;
        left_out.extend(unsupported);
        Ok(built)
    })
}

/// The `gltf` crate panics on some faults that its validation lets through.
fn contained<T>(read: impl FnOnce() -> Result<T, Cause>) -> Result<T, Cause> {
    panic::catch_unwind(AssertUnwindSafe(read))
        .unwrap_or_else(|_| Err("it is not valid glTF; the Khronos glTF Validator can say where".into()))
}

fn parse(file: &[u8]) -> Result<Gltf, Cause> {
    let invalid = |error| match error {
        gltf::Error::Binary(gltf::binary::Error::Length { .. } | gltf::binary::Error::ChunkLength { .. }) => {
            "it is cut short".to_owned()
        }
        error => format!("it is not valid glTF 2.0 ({error})"),
    };
    let file = file.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(file);
    let Gltf { document, blob } = Gltf::from_slice_without_validation(file).map_err(invalid)?;

    let required: Vec<_> = document.extensions_required().collect();
    require!(
        required.is_empty(),
        "it needs {}, which Yanwu lacks; export it without",
        required.join(" and ")
    );

    let json = document.into_json();
    require!(json.asset.version.starts_with("2."), "it is glTF {}, and Yanwu reads 2.0", json.asset.version);
    Ok(Gltf { document: Document::from_json(json).map_err(invalid)?, blob })
}

fn assemble(
    name: &str,
    document: &Document,
    sources: &Sources,
    unsupported: &mut BTreeSet<String>,
) -> Result<Model, Cause> {
    let (nodes, bones) = flatten(document)?;
    let mut bone_of = vec![None; document.nodes().len()];
    nodes.iter().zip(0..).for_each(|(node, bone)| bone_of[node.index()] = Some(bone));

    let mut rest = Stance::default();
    Skeleton::new(Rig { bones: bones.clone(), clips: Vec::new() }, Some(Vec::new()))?.stand(None, &mut rest);

    let mut primitives = Primitives::new(sources, unsupported);
    let mut joints = Vec::new();

    for (bone, node) in nodes.iter().enumerate() {
        let Some(mesh) = node.mesh() else { continue };
        let first_joint = joints.len();

        match node.skin() {
            Some(skin) => joints.extend(joints_of(&skin, sources, &bone_of)?),
            None => joints.push(Joint { bone, inverse_bind: Affine3A::IDENTITY }),
        }
        require!(joints.len() <= usize::from(u16::MAX), "it has more than {} joints", u16::MAX);

        let is_skinned = node.skin().is_some();
        let is_mirrored = !is_skinned && rest.bones[bone].matrix3.determinant() < 0.0;
        primitives.add(
            &mesh,
            &Binding { joints: first_joint as u16..joints.len() as u16, is_skinned, is_mirrored },
        )?;
    }
    let pieces = primitives.take_pieces();
    require!(!pieces.is_empty(), "its scene has no triangles");

    let clips = clips::read(document, sources, &bone_of)?;
    let mut skeleton = Skeleton::new(Rig { bones, clips }, Some(joints))?;
    skeleton.names = Some((name.to_owned(), Contents::of(document)));
    Model::new(pieces, Some(Rc::new(skeleton)))
}

/// The nodes of its scene, each after its parent, and their bones.
fn flatten(document: &Document) -> Result<(Vec<gltf::Node<'_>>, Vec<Bone>), Cause> {
    let scene = document.default_scene().or_else(|| document.scenes().next()).ok_or("it has no scene")?;
    let mut nodes: Vec<_> = scene.nodes().map(|node| (node, None)).collect();
    let mut bones = Vec::new();

    while let Some((node, parent)) = nodes.get(bones.len()).cloned() {
        require!(nodes.len() <= document.nodes().len(), "its nodes do not form a tree");
        require!(nodes.len() <= Skeleton::MOST_BONES, "it has more than {} nodes", Skeleton::MOST_BONES);
        nodes.extend(node.children().map(|child| (child, Some(bones.len() as u16))));

        let (translation, rotation, scale) = node.transform().decomposed();
        bones.push(Bone {
            name: Name::of(&name_or_index(node.name(), node.index())),
            parent,
            translation: translation.into(),
            rotation: Quat::from_array(rotation).normalize(),
            scale: scale.into(),
        });
    }
    require!(!bones.is_empty(), "its scene is empty");
    Ok((nodes.into_iter().map(|(node, _)| node).collect(), bones))
}

fn joints_of(skin: &gltf::Skin, sources: &Sources, bone_of: &[Option<u16>]) -> Result<Vec<Joint>, Cause> {
    let reader = skin.reader(|buffer| sources.buffer(&buffer));
    let mut matrices = reader.read_inverse_bind_matrices().into_iter().flatten();

    let joint = |node: gltf::Node| {
        let bone =
            bone_of[node.index()].ok_or_else(|| format!("joint {} is not in the scene", node.index()))?;
        let inverse_bind =
            matrices.next().map_or(Mat4::IDENTITY, |columns| Mat4::from_cols_array_2d(&columns));
        Ok(Joint { bone: bone.into(), inverse_bind: Affine3A::from_mat4(inverse_bind) })
    };
    skin.joints().map(joint).collect()
}

fn name_or_index(name: Option<&str>, index: usize) -> String {
    name.filter(|name| !name.is_empty()).map_or_else(|| index.to_string(), str::to_owned)
}
