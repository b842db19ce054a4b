//! What a view reads, and keeps on its stage, as it travels.

use std::collections::BTreeSet;
use std::io;
use std::sync::{Arc, Mutex};

use yanwu_sdk::boundary::{Change, SceneChange};
use yanwu_sdk::glam::{Vec2, vec2};
use yanwu_sdk::view::{Frame, Handle, Node, Stage, Terrain};
use yanwu_world::map::{Dresser, Files, Map, Object, Plot, Stream};

use super::sample::{Texts, built, outline};

const REACH: f32 = 60.0;

/// Notes the name of each file that is read.
struct Watched(Texts, Arc<Mutex<Vec<String>>>);

impl Files for Watched {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.1.lock().unwrap().push(name.to_owned());
        self.0.read(name)
    }
}

struct Markers;

impl Dresser<()> for Markers {
    fn dress(&mut self, plot: Plot, stage: &mut Stage<()>) -> Vec<Handle> {
        let nodes =
            plot.chunk.all_objects().map(|object| Node::empty().transformed(plot.map.placing(object)));
        nodes.map(|node| stage.add_scenery(node).into()).collect()
    }
}

struct Traveller {
    stream: Stream,
    stage: Stage<()>,
    reads: Arc<Mutex<Vec<String>>>,
    scenery: BTreeSet<Handle>,
    land: Vec<Terrain>,
}

impl Traveller {
    fn on(texts: Texts) -> Self {
        let reads = Arc::default();
        let stream = Stream::new(Map::open(Watched(texts, Arc::clone(&reads))).unwrap(), REACH);

        Self { stream, stage: Stage::detached(), reads, scenery: BTreeSet::new(), land: Vec::new() }
    }

    fn go_to(&mut self, at: Vec2) -> Vec<String> {
        let faults = self.stream.follow(at, &mut self.stage, &mut Markers);

        for change in self.stage.changes_for(Frame::default()) {
            match change {
                Change::Scene(SceneChange::PutNode(id, _)) => assert!(self.scenery.insert(id.into())),
                Change::Scene(SceneChange::Terrain(land)) => self.land.extend(land),
                Change::Free(handle) => assert!(self.scenery.remove(&handle)),
                other => panic!("{other:?}"),
            }
        }
        faults.iter().map(ToString::to_string).collect()
    }
}

/// With a tree in the first point of each chunk.
fn forest(columns: usize, rows: usize) -> Texts {
    let kinds = r#"kinds.tree = { shade = [3, 1], footprints = [{ corners = [[0, 0], [0, 0], [0, 0], [0, 0]], blocks = "low" }] }"#;

    built(&outline(columns, rows, kinds), |_, index, chunk| {
        chunk.objects.insert("wild".into(), vec![Object::new("tree", index.as_vec2() * 64.0)]);
    })
}

#[test]
fn a_huge_map_opens_by_reading_and_laying_no_more_than_a_small_one() {
    let [small, huge] = [(320, 320), (2560, 1920)].map(|(columns, rows)| {
        let mut traveller = Traveller::on(forest(columns, rows));
        traveller.go_to(vec2(100.0, 100.0));

        let reads = traveller.reads.lock().unwrap().clone();
        (reads, traveller.scenery.len(), traveller.land)
    });

    assert_eq!((small.0.len(), small.1), (1 + 25, 9));
    assert!(small == huge);
}

#[test]
fn a_traveller_always_has_land_round_them_and_leaves_the_rest_behind() {
    let mut traveller = Traveller::on(forest(900, 64));

    for at in (0..850_u16).map(|east| vec2(east.into(), 30.0)) {
        traveller.go_to(at);
        let land = traveller.land.last().unwrap();

        assert!(land.origin.x <= (at.x - REACH).max(0.0), "at {at}");
        assert!(land.origin.x + (land.columns - 1) as f32 >= (at.x + REACH).min(899.0), "at {at}");
        assert!((2..=4).contains(&traveller.scenery.len()), "at {at}");
    }

    let reads = traveller.reads.lock().unwrap();
    assert_eq!(reads.len(), reads.iter().collect::<BTreeSet<_>>().len());
}

#[test]
fn pacing_over_a_border_lays_the_land_once() {
    let mut traveller = Traveller::on(forest(900, 64));

    (0..20).for_each(|step| drop(traveller.go_to(vec2(255.0 + 10.0 * (step % 2) as f32, 30.0))));

    assert_eq!(traveller.land.len(), 1);
}

#[test]
fn the_ground_is_dark_under_a_tree() {
    let mut traveller = Traveller::on(forest(64, 64));
    traveller.go_to(Vec2::ZERO);

    let shades: Vec<_> = traveller.land[0].corners[..5].iter().map(|corner| corner.shade).collect();
    assert!(matches!(shades[..], [255, 169..=170, 84..=85, 0, 0]), "{shades:?}");
}

#[test]
fn a_faulty_chunk_is_reported_once_as_it_comes_near() {
    let mut texts = forest(900, 64);
    texts.insert("chunks/5_0.toml".into(), "sky = 1".into());
    let mut traveller = Traveller::on(texts);

    let faults: Vec<_> = (0..400_u16).flat_map(|east| traveller.go_to(vec2(east.into(), 30.0))).collect();

    assert!(
        matches!(&faults[..], [fault] if fault.starts_with("chunks/5_0.toml:1:1: unknown field `sky`")),
        "{faults:?}"
    );
}
