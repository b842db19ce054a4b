//! Turns what a view describes into changes for the window.

use std::collections::{BTreeMap, BTreeSet};
use std::marker::PhantomData;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Anchor, Camera, Handle, Label, Node, NodeId, Widget};
use crate::boundary::{Change, HudChange, SceneChange};
use crate::live::{Delivery, Message};
use crate::{MapId, Member, Text, codec};

/// All that can move or change, as it should look now.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// Where the scene is seen from.
    pub camera: Camera,
    /// What is in the scene besides the scenery.
    pub nodes: Vec<Node>,
    /// The HUD.
    pub widgets: Vec<(Anchor, Widget)>,
    /// Text and bars that hang in the world.
    pub labels: Vec<Label>,
    /// Whether another frame should follow even if nothing happens.
    pub animating: bool,
}

impl Frame {
    /// An empty frame, seen through `camera`.
    pub fn new(camera: Camera) -> Self {
        Self { camera, ..Self::default() }
    }

    /// Adds a node on which later ones of this frame can be mounted.
    pub fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        node_id(self.nodes.len() - 1)
    }
}

fn node_id(index: usize) -> NodeId {
    NodeId(Handle(Handle::FIRST_IN_FRAME + index as u32))
}

/// What the person at the window can read, and how they like it shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reader {
    /// The window's language, such as `en` or `zh-CN`.
    pub language: String,
    /// Whether this computer can draw Chinese characters.
    pub has_chinese_font: bool,
    /// The view's own switches that are on: see [`Stage::switch`].
    pub switches: BTreeSet<u8>,
    /// The key of each control, by its id: see [`Stage::bind`]. An empty one is no key.
    pub keys: BTreeMap<String, String>,
}

/// A view's window. `R` is the game's request type.
#[derive(Debug)]
pub struct Stage<R> {
    pub(crate) me: Member,
    pub(crate) now: Duration,
    pub(crate) aspect: f32,
    pub(crate) reader: Reader,
    pub(super) next_id: u32,
    shown: Frame,
    changes: Vec<Change>,
    requests: PhantomData<R>,
}

impl<R: Message> Stage<R> {
    pub(crate) fn new(me: Member) -> Self {
        Self {
            me,
            now: Duration::ZERO,
            aspect: 1.0,
            reader: Reader::default(),
            next_id: 0,
            shown: Frame::default(),
            changes: Vec::new(),
            requests: PhantomData,
        }
    }

    /// Whose view this is.
    pub fn me(&self) -> Member {
        self.me
    }

    /// The time on the window's clock.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// The stage's width over its height.
    pub fn aspect(&self) -> f32 {
        self.aspect
    }

    /// What the person at the window can read.
    pub fn reader(&self) -> &Reader {
        &self.reader
    }

    /// Flips one of [`Reader::switches`]. The window remembers them for this game.
    pub fn switch(&mut self, number: u8) {
        self.reader.switches = &self.reader.switches ^ &[number].into();
        self.changes.push(Change::Switches(self.reader.switches.clone()));
    }

    /// Saves these texts, one after another, as a file among the player's exports. One input may make up to 16.
    pub fn export(&mut self, extension: &str, contents: Vec<Text>) {
        self.changes.push(Change::Export { extension: extension.to_owned(), contents });
    }

    /// Sends a request to the game.
    pub fn send(&mut self, request: &R) {
        self.changes.push(Change::Send(codec::encode(request), Delivery::Reliable));
    }

    /// Sends a request that may be lost, or overtaken by a later one. Use it for input that the next repeats.
    pub fn send_unreliably(&mut self, request: &R) {
        self.changes.push(Change::Send(codec::encode(request), Delivery::Unreliable));
    }

    /// Has the window get one of the operator's maps, from its cache or else from the server, in place of any
    /// that it is still getting. [`View::receive_map`](super::View::receive_map) follows. The window shows its
    /// progress, and says so if it fails.
    pub fn fetch_map(&mut self, id: MapId) {
        self.changes.push(Change::FetchMap(id));
    }

    /// Lets go of something. What was made with it keeps it, but nodes that show it are no longer drawn,
    /// and ambience and music that repeat it stop.
    pub fn free(&mut self, thing: impl Into<Handle>) {
        self.push(Change::Free(thing.into()));
    }

    /// Frees all that has been added, and takes the land away, to make room for another scene.
    pub fn clear(&mut self) {
        self.push(Change::Clear);
    }

    /// Queues what differs between `frame` and the last one.
    pub(crate) fn show(&mut self, frame: Frame) {
        let shown = &self.shown;

        if frame.camera != shown.camera {
            self.changes.push(SceneChange::Camera(frame.camera).into());
        }
        if frame.animating != shown.animating {
            self.changes.push(Change::Animating(frame.animating));
        }

        for (index, node) in frame.nodes.iter().enumerate() {
            if shown.nodes.get(index) != Some(node) {
                self.changes.push(SceneChange::PutNode(node_id(index), *node).into());
            }
        }
        if frame.nodes.len() < shown.nodes.len() {
            self.changes.push(SceneChange::KeepNodes(frame.nodes.len() as u32).into());
        }

        for index in 0..frame.widgets.len().max(shown.widgets.len()) {
            let (old, new) = (shown.widgets.get(index), frame.widgets.get(index));

            if old != new {
                let put = new.cloned().map(|(at, widget)| HudChange::PutWidget(index as u32, at, widget));
                let remove = old.map(|_| HudChange::RemoveWidget(index as u32));
                self.changes.extend(remove.into_iter().chain(put).map(Change::from));
            }
        }
        if frame.labels != shown.labels {
            self.changes.push(HudChange::Labels(frame.labels.clone()).into());
        }

        self.shown = frame;
    }

    /// The window shows typing at once, so the next frame must be compared with that.
    pub(crate) fn note_typing(&mut self, id: u32, text: &str) {
        for (_, widget) in &mut self.shown.widgets {
            if let Widget::Field(field) = widget
                && field.id == id
            {
                text.clone_into(&mut field.text);
            }
        }
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    pub(super) fn push(&mut self, change: impl Into<Change>) {
        self.changes.push(change.into());
    }

    /// Queues the change that adds something under a new id.
    pub(super) fn add<Id: Copy, C: Into<Change>>(
        &mut self,
        wrap: fn(Handle) -> Id,
        change: impl FnOnce(Id) -> C,
    ) -> Id {
        let id = wrap(self.new_handle());

        self.push(change(id));
        id
    }

    pub(super) fn new_handle(&mut self) -> Handle {
        self.next_id += 1;
        Handle(self.next_id)
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;

    #[test]
    fn only_what_differs_from_the_last_frame_is_sent() {
        let mut stage = Stage::<()>::new(Member(1));
        let node = Node::empty();
        let mut changes = |nodes: Vec<Node>| {
            stage.take_changes();
            stage.show(Frame { nodes, ..Frame::default() });
            stage.take_changes()
        };

        assert_eq!(changes(vec![node; 3]).len(), 3);
        assert_eq!(changes(vec![node; 3]), []);
        assert_eq!(
            changes(vec![node, node.at(Vec3::X)]),
            [SceneChange::PutNode(node_id(1), node.at(Vec3::X)), SceneChange::KeepNodes(2)].map(Change::from)
        );
    }

    #[test]
    fn typing_that_the_view_refuses_is_undone_and_no_other_widget_is_sent() {
        let mut stage = Stage::<()>::new(Member(1));
        let field = Widget::Field(crate::view::Field::new(7, Text::new("price"), "12"));
        let widgets = vec![(Anchor::Top, Widget::List(Vec::new())), (Anchor::Top, field.clone())];
        let frame = Frame { widgets, ..Frame::default() };
        stage.show(frame.clone());
        stage.take_changes();

        stage.note_typing(7, "12x");
        stage.show(frame);

        assert_eq!(
            stage.take_changes(),
            [HudChange::RemoveWidget(1), HudChange::PutWidget(1, Anchor::Top, field)].map(Change::from)
        );
    }
}
