//! The models that can be placed, the game's and the map's own, each with a thumbnail.

use std::collections::BTreeMap;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use iced::widget::image;
use yanwu_render::{Preset, Quality, Studio};
use yanwu_sdk::boundary::Change;
use yanwu_sdk::glam::{UVec2, Vec3};
use yanwu_sdk::view::{Frame, Lighting, MeshId, Node};
use yanwu_sdk::{Colour, palette};
use yanwu_world::map::Outline;

use crate::artist::Artist;
use crate::edit::document::Files;
use crate::edit::set::Set;
use crate::render::framing;

pub const OWN_SHELF: &str = "Yours";

const THUMBNAIL: UVec2 = UVec2::splat(128);
const VIEWPOINT: Vec3 = Vec3::new(0.62, 0.45, 1.0);

pub struct Models {
    entries: BTreeMap<String, Entry>,
    orders: mpsc::Sender<(String, Order)>,
    /// Until the first thumbnail is wanted.
    painter: Option<Painter>,
    thumbnails: mpsc::Receiver<(String, image::Handle)>,
}

pub struct Entry {
    pub shelf: String,
    pub node: Node,
    pub thumbnail: Option<image::Handle>,
    pub own: Option<Own>,
}

/// A model that is in the map's folder.
pub struct Own {
    pub clips: Vec<String>,
    mesh: MeshId,
    bytes: Arc<[u8]>,
}

enum Order {
    Game(Box<Node>),
    Own(Arc<[u8]>),
}

/// It draws on a thread and a device of its own.
struct Painter {
    models: Vec<Change>,
    orders: mpsc::Receiver<(String, Order)>,
    done: mpsc::Sender<(String, image::Handle)>,
}

impl Models {
    pub fn new(artist: &Artist) -> Self {
        let ((orders, queue), (done, thumbnails)) = (mpsc::channel(), mpsc::channel());
        let painter = Some(Painter { models: artist.models.clone(), orders: queue, done });
        let mut models = Self { entries: BTreeMap::new(), orders, painter, thumbnails };

        for specimen in &artist.palette.models {
            let mut node = specimen.node;
            node.gives_way = false;

            let entry = Entry { shelf: specimen.shelf.clone(), node, thumbnail: None, own: None };
            models.list(specimen.name.clone(), entry, Order::Game(Box::new(node)));
        }
        models
    }

    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.entries.get(name)
    }

    /// The map's own come first.
    pub fn all(&self) -> impl Iterator<Item = (&String, &Entry)> {
        let entries = |is_own| self.entries.iter().filter(move |(_, entry)| entry.own.is_some() == is_own);
        entries(true).chain(entries(false))
    }

    /// Brings the map's own models into line with its files.
    pub fn follow(&mut self, outline: &Outline, files: &Files, set: &mut Set) {
        let file = |name: &str| outline.kinds.get(name).and(files.get(&format!("models/{name}")));

        let outdated = self.entries.extract_if(.., |name, entry| {
            entry.own.as_ref().is_some_and(|own| file(name) != Some(&own.bytes))
        });
        outdated.filter_map(|(_, entry)| entry.own).for_each(|own| set.stage.free(own.mesh));

        for (name, kind) in &outline.kinds {
            match (self.entries.get_mut(name), file(name)) {
                (Some(Entry { node, own: Some(own), .. }), _) => *node = kind.node(own.mesh, 0.0),
                (None, Some(bytes)) => {
                    let mesh = set.stage.add_gltf(&[(name, bytes)]);
                    let clips =
                        yanwu_render::contents_of(bytes).map(|contents| contents.clips).unwrap_or_default();
                    let own = Some(Own { clips, mesh, bytes: bytes.clone() });

                    let entry = Entry {
                        shelf: OWN_SHELF.to_owned(),
                        node: kind.node(mesh, 0.0),
                        thumbnail: None,
                        own,
                    };
                    self.list(name.clone(), entry, Order::Own(bytes.clone()));
                }
                _ => {}
            }
        }
    }

    /// Takes the thumbnails that have been drawn, and returns whether there were any.
    pub fn collect_thumbnails(&mut self) -> bool {
        self.painter.take().map(|painter| thread::spawn(|| painter.run()));
        let drawn: Vec<_> = self.thumbnails.try_iter().collect();

        for (name, thumbnail) in &drawn {
            self.entries
                .get_mut(name)
                .into_iter()
                .for_each(|entry| entry.thumbnail = Some(thumbnail.clone()));
        }
        !drawn.is_empty()
    }

    fn list(&mut self, name: String, entry: Entry, order: Order) {
        // With no device to draw on, a model goes by its name alone.
        let _ = self.orders.send((name.clone(), order));
        self.entries.insert(name, entry);
    }
}

impl Painter {
    fn run(self) -> Option<()> {
        let (mut studio, mut set) = (Studio::open(THUMBNAIL).ok()?, Set::new(&self.models));
        let air = palette::AGED_PAPER.mix(Colour::WHITE, 0.4);
        let sun = Vec3::new(-0.25, 0.8, 0.6);
        set.stage.light(Lighting {
            sun,
            zenith: air,
            horizon: air,
            visibility: 1e5,
            shadow_reach: 0.0,
            ..Lighting::default()
        });

        for (name, order) in self.orders {
            pose(&name, order, &mut set);
            studio.draw(&mut set.scene, &Quality::new(Preset::Low).at_leisure().for_editing(1e3)).ok()?;

            let pixels = studio.picture().ok()?.into_raw();
            self.done.send((name, image::Handle::from_rgba(THUMBNAIL.x, THUMBNAIL.y, pixels))).ok()?;
        }
        Some(())
    }
}

/// Stands one model alone before a camera that it fills.
fn pose(name: &str, order: Order, set: &mut Set) {
    let mut frame = Frame::default();
    frame.add(match order {
        Order::Game(node) => *node,
        Order::Own(bytes) => Node::new(set.stage.add_gltf(&[(name, &bytes)])).outlined(0.8),
    });
    set.show(frame.clone(), Duration::ZERO);

    let (bounds, points) = (set.scene.bounds(), Vec::from_iter(set.scene.points()));
    let offset = VIEWPOINT.normalize() * bounds.half_size().length().max(1e-6);
    frame.camera =
        framing::nearest_camera(bounds.centre().into(), offset, THUMBNAIL, || points.iter().copied());
    set.show(frame, Duration::ZERO);
}
